tier: extended
why: A request may go on from a stored conversation, and add nothing.
source: The providers' SDK types.
refusable: true
variations: none
request:
  responses:
    previous_response_id: resp_7Qx
