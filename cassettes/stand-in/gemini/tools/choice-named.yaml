interactions:
- request:
    body: '{"contents":[{"role":"user","parts":[{"text":"What is the weather in Oslo?"}]}],"tools":[{"functionDeclarations":[{"name":"get_weather","description":"Gives the weather in a city.","parametersJsonSchema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"get_time","description":"Gives the time in a time zone.","parametersJsonSchema":{"type":"object","properties":{"zone":{"type":"string"}},"required":["zone"]}}]}],"toolConfig":{"functionCallingConfig":{"mode":"ANY","allowedFunctionNames":["get_weather"]}}}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://stand-in.invalid/v1/models/gemini-2.5-flash:generateContent
  response:
    body:
      string: '{"candidates": [{"content": {"role": "model", "parts": [{"functionCall": {"name": "get_weather", "args": {"city": "example"}}, "thoughtSignature": "c3RhbmQtaW4gc2lnbmF0dXJl"}]}, "finishReason": "STOP", "index": 0}], "usageMetadata": {"promptTokenCount": 147, "candidatesTokenCount": 2, "totalTokenCount": 149}, "modelVersion": "gemini-2.5-flash", "responseId": "7172973d3603d0bf832f8ad0"}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: ''
- request:
    body: '{"contents":[{"role":"user","parts":[{"text":"What is the weather in Oslo?"}]},{"role":"model","parts":[{"functionCall":{"name":"get_weather","args":{"city":"example"}},"thoughtSignature":"c3RhbmQtaW4gc2lnbmF0dXJl"}]},{"role":"user","parts":[{"functionResponse":{"name":"get_weather","response":{"output":"It went well."}}}]}],"tools":[{"functionDeclarations":[{"name":"get_weather","description":"Gives the weather in a city.","parametersJsonSchema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"get_time","description":"Gives the time in a time zone.","parametersJsonSchema":{"type":"object","properties":{"zone":{"type":"string"}},"required":["zone"]}}]}],"toolConfig":{"functionCallingConfig":{"mode":"ANY","allowedFunctionNames":["get_weather"]}}}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://stand-in.invalid/v1/models/gemini-2.5-flash:generateContent
  response:
    body:
      string: '{"candidates": [{"content": {"role": "model", "parts": [{"functionCall": {"name": "get_weather", "args": {"city": "example"}}, "thoughtSignature": "c3RhbmQtaW4gc2lnbmF0dXJl"}]}, "finishReason": "STOP", "index": 0}], "usageMetadata": {"promptTokenCount": 214, "candidatesTokenCount": 2, "totalTokenCount": 216}, "modelVersion": "gemini-2.5-flash", "responseId": "21de87499f9c300f38d395f8"}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: ''
metadata:
  date: '2026-12-25'
  model: gemini-2.5-flash
  reply: authored
  server: stand-in
  version: '0.1.0'
version: 1
