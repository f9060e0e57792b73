tier: extended
why: A server built on FastAPI lists what is wrong under `detail`.
source: FastAPI's validation errors.
about: [error.status]
variations: none
departs: [chat.schema]
error:
  chat:
    status: 422
    body: {detail: [{loc: [body, top_k], msg: Extra inputs are not permitted, type: extra_forbidden}]}
