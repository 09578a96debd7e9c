from ludolog.gateway.routing import Routes

route = Routes()
