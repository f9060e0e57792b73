interactions:
- request:
    body: '{"model":"smollm2-135m-instruct","input":[{"role":"user","content":"What is the weather in Oslo?"}],"tools":[{"type":"function","name":"get_weather","description":"Gives the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":false},{"type":"function","name":"get_time","description":"Gives the time in a time zone.","parameters":{"type":"object","properties":{"zone":{"type":"string"}},"required":["zone"]},"strict":false}],"tool_choice":{"type":"function","name":"get_weather"},"stream":true}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://ollama.invalid/v1/responses
  response:
    body:
      string: |+
        event: response.created
        data: {"response":{"background":false,"completed_at":null,"created_at":1798229480,"error":null,"frequency_penalty":0,"id":"resp_765538","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smollm2-135m-instruct","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Gives the weather in a city.","name":"get_weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function"},{"description":"Gives the time in a time zone.","name":"get_time","parameters":{"properties":{"zone":{"type":"string"}},"required":["zone"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"background":false,"completed_at":null,"created_at":1798229480,"error":null,"frequency_penalty":0,"id":"resp_765538","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smollm2-135m-instruct","object":"response","output":[],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"in_progress","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Gives the weather in a city.","name":"get_weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function"},{"description":"Gives the time in a time zone.","name":"get_time","parameters":{"properties":{"zone":{"type":"string"}},"required":["zone"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"content":[],"id":"msg_828083","role":"assistant","status":"in_progress","type":"message"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_828083","output_index":0,"part":{"annotations":[],"logprobs":[],"text":"","type":"output_text"},"sequence_number":3,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"It","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" appears","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" that","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" it","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" would","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" be","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" the","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" same","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":11,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" as","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":12,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" Paris","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":13,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":14,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" \n","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":15,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"\n","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":16,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"Here","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":17,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" are","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":18,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" a","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":19,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" few","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":20,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" examples","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":21,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" of","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":22,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" how","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":23,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" you","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":24,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" can","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":25,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" use","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":26,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" these","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":27,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" functions","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":28,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" to","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":29,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" search","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":30,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" for","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":31,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" information","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":32,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" about","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":33,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" a","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":34,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" city","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":35,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":",","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":36,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" its","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":37,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" time","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":38,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" zone","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":39,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":",","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":40,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" and","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":41,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" a","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":42,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" city","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":43,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"'s","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":44,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" climate","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":45,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":":","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":46,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"\n\n  ","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":47,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"1","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":48,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":49,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" In","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":50,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" order","item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":51,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_828083","logprobs":[],"output_index":0,"sequence_number":52,"text":"It appears that it would be the same as Paris. \n\nHere are a few examples of how you can use these functions to search for information about a city, its time zone, and a city's climate:\n\n  1. In order","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_828083","output_index":0,"part":{"annotations":[],"logprobs":[],"text":"It appears that it would be the same as Paris. \n\nHere are a few examples of how you can use these functions to search for information about a city, its time zone, and a city's climate:\n\n  1. In order","type":"output_text"},"sequence_number":53,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"content":[{"annotations":[],"logprobs":[],"text":"It appears that it would be the same as Paris. \n\nHere are a few examples of how you can use these functions to search for information about a city, its time zone, and a city's climate:\n\n  1. In order","type":"output_text"}],"id":"msg_828083","role":"assistant","status":"completed","type":"message"},"output_index":0,"sequence_number":54,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"background":false,"completed_at":1798229484,"created_at":1798229484,"error":null,"frequency_penalty":0,"id":"resp_765538","incomplete_details":null,"instructions":null,"max_output_tokens":null,"max_tool_calls":null,"metadata":{},"model":"smollm2-135m-instruct","object":"response","output":[{"content":[{"annotations":[],"logprobs":[],"text":"It appears that it would be the same as Paris. \n\nHere are a few examples of how you can use these functions to search for information about a city, its time zone, and a city's climate:\n\n  1. In order","type":"output_text"}],"id":"msg_828083","role":"assistant","status":"completed","type":"message"}],"parallel_tool_calls":true,"presence_penalty":0,"previous_response_id":null,"prompt_cache_key":null,"reasoning":null,"safety_identifier":null,"service_tier":"default","status":"completed","store":false,"temperature":1,"text":{"format":{"type":"text"}},"tool_choice":"auto","tools":[{"description":"Gives the weather in a city.","name":"get_weather","parameters":{"properties":{"city":{"type":"string"}},"required":["city"],"type":"object"},"strict":false,"type":"function"},{"description":"Gives the time in a time zone.","name":"get_time","parameters":{"properties":{"zone":{"type":"string"}},"required":["zone"],"type":"object"},"strict":false,"type":"function"}],"top_logprobs":0,"top_p":1,"truncation":"disabled","usage":{"input_tokens":240,"input_tokens_details":{"cached_tokens":0},"output_tokens":48,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":288}},"sequence_number":55,"type":"response.completed"}

    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: ''
- request:
    body: '{"model":"smollm2-135m-instruct","input":[{"role":"user","content":"What is the weather in Oslo?"},{"content":[{"annotations":[],"logprobs":[],"text":"It appears that it would be the same as Paris. \n\nHere are a few examples of how you can use these functions to search for information about a city, its time zone, and a city''s climate:\n\n  1. In order","type":"output_text"}],"id":"msg_828083","role":"assistant","status":"completed","type":"message"},{"role":"user","content":"Thank you. Go on."}],"tools":[{"type":"function","name":"get_weather","description":"Gives the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":false},{"type":"function","name":"get_time","description":"Gives the time in a time zone.","parameters":{"type":"object","properties":{"zone":{"type":"string"}},"required":["zone"]},"strict":false}],"tool_choice":{"type":"function","name":"get_weather"},"stream":true}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://ollama.invalid/v1/responses
  response:
    body:
      string: "event: response.created\ndata: {\"response\":{\"background\":false,\"completed_at\":null,\"created_at\":1798229485,\"error\":null,\"frequency_penalty\":0,\"id\":\"resp_977919\",\"incomplete_details\":null,\"instructions\":null,\"max_output_tokens\":null,\"max_tool_calls\":null,\"metadata\":{},\"model\":\"smollm2-135m-instruct\",\"object\":\"response\",\"output\":[],\"parallel_tool_calls\":true,\"presence_penalty\":0,\"previous_response_id\":null,\"prompt_cache_key\":null,\"reasoning\":null,\"safety_identifier\":null,\"service_tier\":\"default\",\"status\":\"in_progress\",\"store\":false,\"temperature\":1,\"text\":{\"format\":{\"type\":\"text\"}},\"tool_choice\":\"auto\",\"tools\":[{\"description\":\"Gives the weather in a city.\",\"name\":\"get_weather\",\"parameters\":{\"properties\":{\"city\":{\"type\":\"string\"}},\"required\":[\"city\"],\"type\":\"object\"},\"strict\":false,\"type\":\"function\"},{\"description\":\"Gives the time in a time zone.\",\"name\":\"get_time\",\"parameters\":{\"properties\":{\"zone\":{\"type\":\"string\"}},\"required\":[\"zone\"],\"type\":\"object\"},\"strict\":false,\"type\":\"function\"}],\"top_logprobs\":0,\"top_p\":1,\"truncation\":\"disabled\",\"usage\":null},\"sequence_number\":0,\"type\":\"response.created\"}\n\nevent: response.in_progress\ndata: {\"response\":{\"background\":false,\"completed_at\":null,\"created_at\":1798229485,\"error\":null,\"frequency_penalty\":0,\"id\":\"resp_977919\",\"incomplete_details\":null,\"instructions\":null,\"max_output_tokens\":null,\"max_tool_calls\":null,\"metadata\":{},\"model\":\"smollm2-135m-instruct\",\"object\":\"response\",\"output\":[],\"parallel_tool_calls\":true,\"presence_penalty\":0,\"previous_response_id\":null,\"prompt_cache_key\":null,\"reasoning\":null,\"safety_identifier\":null,\"service_tier\":\"default\",\"status\":\"in_progress\",\"store\":false,\"temperature\":1,\"text\":{\"format\":{\"type\":\"text\"}},\"tool_choice\":\"auto\",\"tools\":[{\"description\":\"Gives the weather in a city.\",\"name\":\"get_weather\",\"parameters\":{\"properties\":{\"city\":{\"type\":\"string\"}},\"required\":[\"city\"],\"type\":\"object\"},\"strict\":false,\"type\":\"function\"},{\"description\":\"Gives the time in a time zone.\",\"name\":\"get_time\",\"parameters\":{\"properties\":{\"zone\":{\"type\":\"string\"}},\"required\":[\"zone\"],\"type\":\"object\"},\"strict\":false,\"type\":\"function\"}],\"top_logprobs\":0,\"top_p\":1,\"truncation\":\"disabled\",\"usage\":null},\"sequence_number\":1,\"type\":\"response.in_progress\"}\n\nevent: response.output_item.added\ndata: {\"item\":{\"content\":[],\"id\":\"msg_450047\",\"role\":\"assistant\",\"status\":\"in_progress\",\"type\":\"message\"},\"output_index\":0,\"sequence_number\":2,\"type\":\"response.output_item.added\"}\n\nevent: response.content_part.added\ndata: {\"content_index\":0,\"item_id\":\"msg_450047\",\"output_index\":0,\"part\":{\"annotations\":[],\"logprobs\":[],\"text\":\"\",\"type\":\"output_text\"},\"sequence_number\":3,\"type\":\"response.content_part.added\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\"If\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":4,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\" you\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":5,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\" have\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":6,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\" any\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":7,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\" more\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":8,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\" questions\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":9,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\",\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":10,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\" feel\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":11,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\" free\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":12,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\" to\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":13,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\" ask\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":14,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\".\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":15,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\" I\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":16,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\"'m\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":17,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\" here\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":18,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\" whenever\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":19,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\" you\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":20,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\" need\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":21,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\" me\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":22,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\"!\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":23,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\" \U0001F31E\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":24,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\"\U0001F336\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":25,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\"\uFE0F\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":26,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\"\\n\\n\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":27,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\" [\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":28,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\"phone\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":29,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\"_\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":30,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\"number\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":31,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\"]:\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":32,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\" +\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":33,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\"4\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":34,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\"9\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":35,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\" (\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":36,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\"0\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":37,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\")\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":38,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\" \",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":39,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\"5\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":40,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\"7\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":41,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\"-\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":42,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\"3\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":43,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\"8\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":44,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\"1\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":45,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\"6\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":46,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.delta\ndata: {\"content_index\":0,\"delta\":\"2\",\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":47,\"type\":\"response.output_text.delta\"}\n\nevent: response.output_text.done\ndata: {\"content_index\":0,\"item_id\":\"msg_450047\",\"logprobs\":[],\"output_index\":0,\"sequence_number\":48,\"text\":\"If you have any more questions, feel free to ask. I'm here whenever you need me! \U0001F31E\U0001F336\uFE0F\\n\\n [phone_number]: +49 (0) 57-38162\",\"type\":\"response.output_text.done\"}\n\nevent: response.content_part.done\ndata: {\"content_index\":0,\"item_id\":\"msg_450047\",\"output_index\":0,\"part\":{\"annotations\":[],\"logprobs\":[],\"text\":\"If you have any more questions, feel free to ask. I'm here whenever you need me! \U0001F31E\U0001F336\uFE0F\\n\\n [phone_number]: +49 (0) 57-38162\",\"type\":\"output_text\"},\"sequence_number\":49,\"type\":\"response.content_part.done\"}\n\nevent: response.output_item.done\ndata: {\"item\":{\"content\":[{\"annotations\":[],\"logprobs\":[],\"text\":\"If you have any more questions, feel free to ask. I'm here whenever you need me! \U0001F31E\U0001F336\uFE0F\\n\\n [phone_number]: +49 (0) 57-38162\",\"type\":\"output_text\"}],\"id\":\"msg_450047\",\"role\":\"assistant\",\"status\":\"completed\",\"type\":\"message\"},\"output_index\":0,\"sequence_number\":50,\"type\":\"response.output_item.done\"}\n\nevent: response.completed\ndata: {\"response\":{\"background\":false,\"completed_at\":1798229490,\"created_at\":1798229490,\"error\":null,\"frequency_penalty\":0,\"id\":\"resp_977919\",\"incomplete_details\":null,\"instructions\":null,\"max_output_tokens\":null,\"max_tool_calls\":null,\"metadata\":{},\"model\":\"smollm2-135m-instruct\",\"object\":\"response\",\"output\":[{\"content\":[{\"annotations\":[],\"logprobs\":[],\"text\":\"If you have any more questions, feel free to ask. I'm here whenever you need me! \U0001F31E\U0001F336\uFE0F\\n\\n [phone_number]: +49 (0) 57-38162\",\"type\":\"output_text\"}],\"id\":\"msg_450047\",\"role\":\"assistant\",\"status\":\"completed\",\"type\":\"message\"}],\"parallel_tool_calls\":true,\"presence_penalty\":0,\"previous_response_id\":null,\"prompt_cache_key\":null,\"reasoning\":null,\"safety_identifier\":null,\"service_tier\":\"default\",\"status\":\"completed\",\"store\":false,\"temperature\":1,\"text\":{\"format\":{\"type\":\"text\"}},\"tool_choice\":\"auto\",\"tools\":[{\"description\":\"Gives the weather in a city.\",\"name\":\"get_weather\",\"parameters\":{\"properties\":{\"city\":{\"type\":\"string\"}},\"required\":[\"city\"],\"type\":\"object\"},\"strict\":false,\"type\":\"function\"},{\"description\":\"Gives the time in a time zone.\",\"name\":\"get_time\",\"parameters\":{\"properties\":{\"zone\":{\"type\":\"string\"}},\"required\":[\"zone\"],\"type\":\"object\"},\"strict\":false,\"type\":\"function\"}],\"top_logprobs\":0,\"top_p\":1,\"truncation\":\"disabled\",\"usage\":{\"input_tokens\":305,\"input_tokens_details\":{\"cached_tokens\":0},\"output_tokens\":48,\"output_tokens_details\":{\"reasoning_tokens\":0},\"total_tokens\":353}},\"sequence_number\":51,\"type\":\"response.completed\"}\n\n"
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: ''
metadata:
  date: '2026-12-25'
  model: smollm2-135m-instruct
  reply: recorded
  server: ollama
  version: '0.24.0'
version: 1
...
