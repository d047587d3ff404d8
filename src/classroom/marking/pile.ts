/** The answers that a teacher has been sent, and their marks. They have a database of their own, apart from the saved work. */
import * as v from 'valibot';
import { groupBy } from '../../kernel/totals';
import { SentText } from '../../runtime/runner/job';
import { newId } from '../../workspace/draft';
import { parseJson, unlessUnreadable, validateVersioned } from '../../workspace/formats/versioned';
import type { Database, Records } from '../../workspace/storage/database';
import { readHandIn, storeHandIn } from '../hand-in';
import type { Mark } from './mark';
import type { Submission } from './submissions';

const FILED_VERSION = 1;
const MARK_KEY = 'mark:';

/** A submission in a table of marks. */
export type Filed = Submission & {
  key: string;
  /** The lesson of the table that it was added to. Null if there was none yet. */
  table: string | null;
};

const StoredFiled = v.object({
  table: v.nullable(v.string()),
  path: v.string(),
  student: v.string(),
  content: v.union([v.object({ fault: SentText, isStray: v.boolean() }), v.object({ answer: v.unknown() })]),
});

/** The lessons that the answers are to, the most answered first. */
export function lessonsAnswered(submissions: Submission[]): { id: string; title: string }[] {
  const handIns = submissions.flatMap(({ handIn }) => handIn ?? []);
  return [...groupBy(handIns, ({ lesson }) => lesson).values()]
    .sort((one, other) => other.length - one.length)
    .map(([{ lesson, title }]) => ({ id: lesson, title }));
}

/** What comes together goes in one table, that of the lesson which most of it answers. */
export function fileTogether(submissions: Submission[], tableOnShow: string | null): Filed[] {
  const table = lessonsAnswered(submissions).at(0)?.id ?? tableOnShow;
  return submissions.map((submission) => ({ ...submission, key: newId(), table }));
}

/** A table has the answers to its lesson, and whatever came with them. Last week's class is then not in this week's. */
export function tableOf(all: Filed[], lesson: string | null): Filed[] {
  const lessons = new Set(all.map(({ handIn }) => handIn?.lesson));
  const isHomeless = ({ table }: Filed): boolean => table === null || !lessons.has(table);
  return all.filter(
    (one) => one.handIn?.lesson === lesson || one.table === lesson || (!one.handIn && isHomeless(one)),
  );
}

/** A late answer to last week's lesson stays in last week's table when it leaves this one. Gives those, filed there. */
export function keptElsewhere(all: Filed[], leaving: Filed[], lesson: string | null): Filed[] {
  const tables = new Set(all.map(({ table }) => table));
  return leaving.flatMap((one) =>
    one.handIn && one.handIn.lesson !== lesson && tables.has(one.handIn.lesson)
      ? fileTogether([one], null)
      : [],
  );
}

function readFiled(key: string, json: string): Filed {
  const { content, ...about } = validateVersioned(StoredFiled, parseJson(json), FILED_VERSION);
  if ('fault' in content) return { key, ...about, handIn: null, ...content };
  return { key, ...about, handIn: readHandIn(content.answer) };
}

function storeFiled(filed: Filed): object {
  const { table, path, student } = filed;
  const content = filed.handIn
    ? { answer: storeHandIn(filed.handIn) }
    : { fault: filed.fault, isStray: filed.isStray };
  return { version: FILED_VERSION, table, path, student, content };
}

/** Each answer is a record of its own, so that tabs which add answers at the same time lose none. */
export class Pile {
  private records: Records = new Map();

  constructor(private readonly database: Database) {}

  /** Those in `known` are given back as they are. A record that cannot be read stays, for a later release. */
  async read(known: Filed[] = []): Promise<Filed[]> {
    const answers = [...this.records].filter(([key]) => !key.startsWith(MARK_KEY));
    this.records = (await this.database.read(new Map(answers), () => [])).records;
    const byKey = new Map(known.map((filed) => [filed.key, filed]));
    return [...this.records].flatMap(([key, { json }]) =>
      key.startsWith(MARK_KEY) ? [] : (byKey.get(key) ?? unlessUnreadable(() => readFiled(key, json)) ?? []),
    );
  }

  async add(added: Filed[]): Promise<void> {
    await Promise.all(added.map((filed) => this.put(filed.key, storeFiled(filed))));
  }

  async discard(discarded: Filed[]): Promise<void> {
    const replaces = discarded.flatMap(({ key }) => [key, MARK_KEY + key]);
    await this.database.write({ key: '', record: null, replaces }, new Map());
  }

  /** As of the last `read`. `by` names the checks and the build, so a mark is never read by code that did not make it. */
  markOf({ key }: Filed, by: string): Mark | null {
    const kept = JSON.parse(this.records.get(MARK_KEY + key)?.json ?? 'null');
    return kept?.by === by ? kept.mark : null;
  }

  keepMark({ key }: Filed, by: string, mark: Mark): Promise<unknown> {
    return this.put(MARK_KEY + key, { by, mark });
  }

  private put(key: string, value: object): Promise<unknown> {
    const record = { json: JSON.stringify(value), hashes: [] };
    return this.database.write({ key, record, replaces: [] }, new Map());
  }
}
