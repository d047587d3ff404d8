import { defineCheck, msg, refuse, wantKeptUp, wantNoneLost, wantWrittenBeforeAcked } from 'teacup/goals';

/** Both sets of bookings lose one of their first four. */
const FIRST_BOOKINGS = 4;
const RETRIED_BY_MS = 18_000;

export default defineCheck({
  trials: {
    shown: { seeds: [1] },
    longer: {
      hidden: 'other-bookings',
      actions: ['14 latency gateway 500', '38 latency gateway 100'],
      seconds: 75,
      seeds: [2, 3],
    },
  },
  goals: {
    once(run) {
      const count = run.topic('bookings').writtenMore;
      if (count === 0) return;
      refuse(
        msg(
          '{count, plural, one {# booking was} other {# bookings were}} written to the gateway more than once. Trees timed out while their texts were still waiting.',
          { count },
        ),
        { show: 'tab:world' },
      );
    },
    recovers(run) {
      wantKeptUp(run, 'bookings', 15);
      wantNoneLost(run, 'bookings');
      wantWrittenBeforeAcked(run, 'bookings', 'bookings', 'gateway');
    },
    retried(run) {
      for (const { id } of run.records<{ id: number }>('bookings').slice(0, FIRST_BOOKINGS)) {
        const sentMs = run.writes('gateway').find(({ key }) => key === id)?.timeMs ?? Infinity;
        if (sentMs <= RETRIED_BY_MS) continue;
        refuse(msg('At 18 s, the text for booking {id} had still not been sent.', { id }), {
          show: 'store:gateway',
          atMs: RETRIED_BY_MS,
        });
      }
      const failure = run
        .outcomes('bookings')
        .find(({ acked, messageId }) => !acked && messageId < FIRST_BOOKINGS);
      if (failure && failure.timeMs <= RETRIED_BY_MS) return;
      refuse(
        msg(
          "By 18 s, the spout had not heard that a booking was lost. Let ''compose'' lose it, and let the timeout bring it back.",
        ),
        { show: 'column:spouts/failed', atMs: RETRIED_BY_MS },
      );
    },
  },
  figures: {
    starter: {
      failed: (run) => run.spout('bookings').failed,
      ackedLate: (run) => run.spout('bookings').acked - run.at(15).spout('bookings').acked,
      twice: (run) => run.topic('bookings').writtenMore,
    },
  },
});
