/** A class's answers as the rows of a table, and of its CSV. */
import { dequal } from 'dequal';
import { msg, sentences } from '../../kernel/message';
import type { Text } from '../../kernel/message';
import { groupBy } from '../../kernel/totals';
import type { Lesson } from '../../learn/lesson';
import { totalOf, troubleIn, withPlace } from './mark';
import type { Mark } from './mark';
import type { Submission } from './submissions';

export interface Row<Sent = Submission> {
  submission: Sent;
  /** The student's, or else the file's. */
  name: string;
  /** Whether it is an answer to the lesson that is being marked. */
  fits: boolean;
  /** Null until it is marked. */
  mark: Mark | null;
  /** A later answer has the same name. It stays, since two students may share one. */
  isSuperseded: boolean;
  note: Text;
}

const BY_NAME = new Intl.Collator(undefined, { numeric: true });

/** The same hand-in may come twice, as a file and as a link. Answers with no name are told apart by their files' names. */
export function isRepeat(one: Submission, other: Submission): boolean {
  if (one.handIn) return dequal(one.handIn, other.handIn) && (one.student !== '' || one.path === other.path);
  return (
    !other.handIn &&
    one.path === other.path &&
    one.student === other.student &&
    dequal(one.fault, other.fault)
  );
}

function personOf({ student }: Submission): string {
  return student.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
}

function noteOn(submission: Submission, fits: boolean, namesakes: Submission[], mark: Mark | null): Text {
  if (!submission.handIn) return submission.fault;
  if (!fits)
    return msg('This is an answer to “{title}”, not to this assignment.', { title: submission.handIn.title });
  const crash = mark?.goals.find(({ missed }) => missed?.problem)?.missed?.problem;
  return sentences(
    namesakes.length > 1 &&
      (namesakes[0] === submission
        ? msg('This is the latest of {count, number} answers with this name.', { count: namesakes.length })
        : msg('There is a later answer with this name.')),
    !submission.student && msg('It came from Share, so it has no name.'),
    mark && (troubleIn(mark.verdict) ?? (crash && withPlace(crash))),
  );
}

/** By name, and then the latest first. Files that hold no answer come last. */
export function rowsOf<Sent extends Submission>(
  submissions: Sent[],
  lesson: string | null,
  marks: ReadonlyMap<Sent, Mark>,
): Row<Sent>[] {
  const latestFirst = submissions.toSorted(
    (one, other) => (other.handIn?.madeMs ?? 0) - (one.handIn?.madeMs ?? 0),
  );
  const people = groupBy(
    latestFirst.filter(({ handIn, student }) => student && handIn?.lesson === lesson),
    personOf,
  );
  const rows = latestFirst.map((submission): Row<Sent> => {
    const fits = submission.handIn?.lesson === lesson;
    const namesakes = (fits && people.get(personOf(submission))) || [submission];
    const mark = marks.get(submission) ?? null;
    const note = noteOn(submission, fits, namesakes, mark);
    const name = submission.student || submission.path;
    return { submission, name, fits, mark, isSuperseded: namesakes[0] !== submission, note };
  });
  const isStray = ({ submission }: Row): number => Number(!submission.handIn && submission.isStray);
  const sortKey = (row: Row): string => personOf(row.submission) || row.name;
  return rows.sort(
    (one, other) => isStray(one) - isStray(other) || BY_NAME.compare(sortKey(one), sortKey(other)),
  );
}

/** A row that was not marked has empty points, which a gradebook does not take for 0. */
export function sheetOf(
  rows: Row[],
  lesson: Lesson,
  say: (text: Text) => string,
  plainText: (markdown: string) => string,
): (string | number | null)[][] {
  const headings = [
    msg('[student] Name'),
    msg('Points'),
    msg('Out of'),
    ...lesson.goals.map(({ text }, index) => `${index + 1}. ${plainText(text).trim()}`),
    msg('Handed in'),
    msg('File'),
    msg('[remark] Note'),
  ];
  const cells = rows.map(({ submission: { handIn, path }, name, mark, note }) => [
    name,
    mark && mark.points,
    totalOf(lesson),
    ...lesson.goals.map(({ points }, index) => mark && (mark.goals[index].met ? points : 0)),
    handIn?.madeMs == null ? null : new Date(handIn.madeMs).toISOString(),
    path,
    say(
      sentences(
        note,
        ...(mark?.goals ?? []).map(
          ({ missed }, index) =>
            missed && msg('Check {number}: {cause}', { number: index + 1, cause: missed.sentence }),
        ),
      ),
    ),
  ]);
  return [headings.map(say), ...cells];
}
