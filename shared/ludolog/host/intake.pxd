# Machine types for intake.py.

cimport cython

from ludolog.host.actor cimport GameActor

cdef object _INPUT, _unbatch


@cython.final
cdef class Intake:
    cdef object _node, _partitions, _outbox
    cdef dict _early

    @cython.locals(actor=GameActor, now=double)
    cpdef hear(self, message)


cdef _feed(GameActor actor, item)
