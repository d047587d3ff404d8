/** The checks that a teacher can choose from, and the `goals.ts` that they come to. */
import { uneval } from 'devalue';
import { MessageError } from '../../kernel/language';
import { msg, timeSpan } from '../../kernel/message';
import type { Message } from '../../kernel/message';
import type { Trial } from '../../learn/check/definition';
import type { Run } from '../../learn/check/run';
import * as forGoals from '../../learn/goals';
import type { Check, CheckKind } from './assignment';

export type SubjectKind = 'store' | 'topic' | 'spout' | 'component';

interface Kind {
  label: Message;
  about?: SubjectKind;
  /** What its number means, and the number that it starts with. */
  limit?: [label: Message, first: number];
  sentence(subject: string, limit: number): Message;
  /** The statements that judge `run`. `solved` is the same run of the solution. */
  code(check: Check, solved: Run): string;
  /** For a kind that compares with the solution: the same judgement, made here. */
  wantSame?(run: Run, subject: string, solved: Run): void;
}

/** A right answer may be slower than the solution, so results are compared only if they are this old at the end. */
const AT_REST_MS = 2000;

function refuseUnlessAtRest(name: string, events: { timeMs: number }[], { timeMs }: Run): void {
  const last = events.at(-1);
  if (!last)
    throw new MessageError(
      msg("In your solution ''{name}'' has no results, so there is nothing to compare with.", { name }),
    );
  if (last.timeMs <= timeMs - AT_REST_MS) return;
  throw new MessageError(
    msg(
      "In your solution the results of ''{name}'' are still changing when the run ends, so a right answer that is a little slower would miss them. Make the run longer, or make the input end, as a topic with a limit does.",
      { name },
    ),
  );
}

/* eslint-disable teacup/no-loose-text -- The strings outside messages are code. */
function call(name: string, ...given: unknown[]): string {
  return `${name}(run, ${given.map((value) => uneval(value)).join(', ')});`;
}

export const KINDS: Record<CheckKind, Kind> = {
  store: {
    label: msg('A store ends as in my solution'),
    about: 'store',
    sentence: (subject) => msg('The store {subject} ends with the right entries', { subject }),
    wantSame: (run, subject, solved) => forGoals.wantStoreNear(run, subject, [...solved.store(subject)]),
    code({ subject }, solved) {
      refuseUnlessAtRest(subject, solved.writes(subject), solved);
      return call('wantStoreNear', subject, [...solved.store(subject)]);
    },
  },
  emitted: {
    label: msg('A component emits what mine does'),
    about: 'component',
    sentence: (subject) => msg('{subject} emits the right tuples', { subject }),
    wantSame: (run, subject, solved) =>
      forGoals.wantEmitted(
        run,
        subject,
        solved.emitted(subject).map(({ values }) => values),
      ),
    code({ subject }, solved) {
      const tuples = solved.emitted(subject);
      refuseUnlessAtRest(subject, tuples, solved);
      return call(
        'wantEmitted',
        subject,
        tuples.map(({ values }) => values),
      );
    },
  },
  'kept-up': {
    label: msg('It keeps up with a topic'),
    about: 'topic',
    limit: [msg('Most left over'), 0],
    sentence: (subject, limit) =>
      msg(
        '{limit, plural, =0 {Every record of {subject} is done by the end} one {At most # record of {subject} is left at the end} other {At most # records of {subject} are left at the end}}',
        { subject, limit },
      ),
    code: ({ subject, limit }) => call('wantKeptUp', subject, limit),
  },
  'none-lost': {
    label: msg('No record of a topic is lost'),
    about: 'topic',
    sentence: (subject) => msg('No record of {subject} is lost', { subject }),
    code: ({ subject }) => call('wantAllWritten', subject),
  },
  acked: {
    label: msg('A spout gets enough acks'),
    about: 'spout',
    limit: [msg('Fewest acks'), 1],
    sentence: (subject, limit) =>
      msg('At least {limit, plural, one {# tuple of {subject} is} other {# tuples of {subject} are}} acked', {
        subject,
        limit,
      }),
    code: ({ subject, limit }) => call('wantAcked', subject, limit),
  },
  latency: {
    label: msg('A spout’s tuples finish in time'),
    about: 'spout',
    limit: [msg('Longest mean (ms)'), 1000],
    sentence: (subject, limit) =>
      msg('The mean complete latency of {subject} is at most {time}', { subject, time: timeSpan(limit) }),
    code: ({ subject, limit }) => call('wantLatency', subject, limit),
  },
  'no-crash': {
    label: msg('No worker crashes'),
    sentence: () => msg('No exception ends a worker'),
    code: () => 'wantNoCrash(run);',
  },
  code: {
    label: msg('A check written in code'),
    sentence: () => msg('The results are as the assignment describes'),
    code: ({ code }) => `wantTrue(((run) => {\n${code}\n})(run));`,
  },
};

export const EXAMPLE_CODE = `// Call refuse with a sentence that says what went wrong.
const failed = run.topology.spouts.some((spout) => spout.failed > 0);
if (failed) refuse('Some tuples failed.');`;

const IMPORTS = `import * as goals from 'teacup/goals';
const { ${Object.keys(forGoals)
  .filter((name) => name !== 'refuse')
  .join(', ')} } = goals;
const refuse = (sentence, evidence = { show: 'tab:log' }) => goals.refuse(sentence, evidence);`;

export interface WrittenGoal {
  id: string;
  trial: string;
  code: string;
}

export function goalsSource(
  trials: Record<string, Trial>,
  goals: WrittenGoal[],
  eventBudget: number,
): string {
  const judges = goals.map(({ id, trial, code }) => `'${id}': { on: ['${trial}'], judge(run) { ${code} } },`);
  return `${IMPORTS}
export default goals.defineCheck({
trials: ${JSON.stringify(trials)},
eventBudget: ${eventBudget},
goals: {
${judges.join('\n')}
} });`;
}
/* eslint-enable teacup/no-loose-text */

export function newCheck(kind: CheckKind, subject = ''): Check {
  const code = kind === 'code' ? EXAMPLE_CODE : '';
  return { kind, subject, limit: KINDS[kind].limit?.[1] ?? null, code, text: '', points: 1, hidden: false };
}

/** As Markdown, for a check that has no words of the teacher's. */
export function sentenceOf({ kind, subject, limit, hidden }: Check): Message {
  const goal = KINDS[kind].sentence(`\`${subject || '…'}\``, limit ?? 0);
  return hidden ? msg('{goal} (hidden run)', { goal }) : goal;
}
