# Machine types for aggregate.py.

cimport cython

from ludolog.log.signing.trail cimport Trail

cdef object _AT_ONCE


@cython.final
cdef class Aggregate:
    cdef public object id, plugin, rules, expiry, participation, seed, state, summary, signing
    cdef public object version, claim, time, head, records, record_of_command
    cdef public set seated
    cdef public bytearray unsealed
    cdef public bint step_is_live, is_ending
    cdef object _event_types, _decide, _evolve, _played_at, _sealed_version, _unsealed_summary

    @cython.locals(events=list, live=bint)
    cpdef list apply(self, context, command)
    cpdef list play(self, now, actor, command)
    cpdef list play_input(self, now, player, command, Trail trail=*)
