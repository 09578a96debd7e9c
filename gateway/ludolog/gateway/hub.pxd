# Machine types for hub.py.

cimport cython

from ludolog.gateway.connection cimport Connection
from ludolog.gateway.feed cimport Feed

cdef object _INPUT


@cython.final
cdef class SocketHub:
    cdef object _node, _batcher, _some_move
    cdef dict _connections, _feeds, _feed_of
    cdef set _moving

    cpdef forward(self, Connection connection, bytes data)
    cdef Feed _watched(self, Connection connection)
    cdef _tell(self, verb, Feed feed, Connection connection, bytes payload=*)
    @cython.locals(now=double, feed=Feed, connection=Connection)
    cpdef _hear(self, message)
