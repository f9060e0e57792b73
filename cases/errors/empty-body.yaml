tier: extended
why: A proxy may give a status and no body.
source: RFC 9110, by which an error need not have content.
variations: none
about: [error.status]
departs: [unreadable]
error:
  messages:
    status: 503
    body: ''
