tier: extended
why: A proxy before the provider answers with a page, and the client still needs an error in its own format.
source: nginx's default page.
about: [error.status]
variations: none
departs: [unreadable]
error:
  chat:
    status: 502
    body: "<html><body><h1>502 Bad Gateway</h1></body></html>"
  responses:
    status: 502
    body: "<html><body><h1>502 Bad Gateway</h1></body></html>"
  messages:
    status: 502
    body: "<html><body><h1>502 Bad Gateway</h1></body></html>"
  gemini:
    status: 502
    body: "<html><body><h1>502 Bad Gateway</h1></body></html>"
  interactions:
    status: 502
    body: "<html><body><h1>502 Bad Gateway</h1></body></html>"
  converse:
    status: 502
    body: "<html><body><h1>502 Bad Gateway</h1></body></html>"
