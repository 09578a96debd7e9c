# Machine types for reader.py.

cimport cython

from ludolog.gateway.connection cimport Connection
from ludolog.gateway.hub cimport SocketHub
from ludolog.gateway.limits cimport Allowance


@cython.final
cdef class Reader:
    cdef bint _is_for_news, _plays
    cdef object _gateway, _watches_of
    cdef SocketHub _hub
    cdef Connection _connection
    cdef Allowance _messages, _watches, _chats, _strikes

    cpdef hear(self, opcode, bytes payload)
