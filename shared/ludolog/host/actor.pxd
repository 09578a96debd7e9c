# Machine types for actor.py.

cimport cython

from ludolog.host.mailbox cimport Mailbox
from ludolog.host.watchers cimport Watchers
from ludolog.log.aggregate cimport Aggregate

cdef long _FULL_BYTES


@cython.final
cdef class GameActor:
    cdef readonly Aggregate game
    cdef readonly Mailbox mailbox
    cdef readonly Watchers watchers
    cdef readonly object gate, read_input, due_at
    cdef readonly bint failed
    cdef object _appended_version, _expected, _in_flight_since, _unsealed_since, _loaded_at
    cdef object _journal, _outbox, _referee, _simulation
    cdef double _append_at, _snapshot_at

    cpdef feed(self, watcher, command)
    cdef _tick(self, double now, match_time, double next_append_at)
    @cython.locals(game=Aggregate)
    cpdef _play(self, player, command, command_id=*, sender=*, request=*)
    @cython.locals(game=Aggregate)
    cdef _start_append(self)
