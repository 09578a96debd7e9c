# Machine types for connection.py.

cimport cython

from ludolog.gateway.frames cimport FrameReader, framed


@cython.final
cdef class Connection:
    cdef readonly long number
    cdef readonly object player, token_hash
    cdef public object wanted_parts, invitation, choked_at
    cdef public bytes gathered
    cdef readonly double flushed_at
    cdef public long silent_beats, beats_until_ping
    cdef public bint takes_patches
    cdef readonly bint closing
    cdef FrameReader _frames
    cdef object _transport, _http, _ended, _lost

    @cython.locals(frames=FrameReader)
    cpdef data_received(self, bytes data)
    cpdef flush(self, double now)
