tier: extended
why: A proxy may give a status and no body.
source: Load balancers.
variations: none
about: [error.status]
departs: [unreadable]
error:
  messages:
    status: 503
    body: ''
