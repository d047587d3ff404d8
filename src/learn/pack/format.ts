/** Lessons as they are stored: the built-in course, and packs. A pack is a stranger's, so each part of it is checked. */
import * as v from 'valibot';
import { LIMITS } from '../../kernel/limits';
import { msg, type Text } from '../../kernel/message';
import { firstRepeated } from '../../kernel/totals';
import { storeActions, StoredActions, StoredFiles } from '../../workspace/formats/program';
import { Unreadable, validate, validateVersioned } from '../../workspace/formats/versioned';
import type { Lesson } from '../lesson';
import { COLUMNS, CONTROLS, TABLES, VIEWS } from '../screen-parts';

export const PACK_FORMAT = 'teacup-pack';
const PACK_VERSION = 1;
const MOST_LESSONS = 200;
export const LONGEST_RUN_SECONDS = 3600;

export const CHOOSABLE = [
  'activate',
  'deactivate',
  'kill',
  'rebalance',
  'stop',
  'start',
  'add-node',
] as const;

export interface Pack {
  id: string;
  title: string;
  lessons: Lesson[];
}

export const Id = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,80}$/));
export const Line = v.pipe(v.string(), v.maxLength(300));
const Markdown = v.pipe(v.string(), v.maxLength(50_000));
const Whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const Points = v.pipe(v.number(), v.finite(), v.minValue(0));
const Seconds = v.pipe(Whole, v.minValue(1), v.maxValue(LONGEST_RUN_SECONDS));

function few<Item extends v.GenericSchema>(
  item: Item,
): v.GenericSchema<v.InferInput<Item>[], v.InferOutput<Item>[]> {
  return v.pipe(v.array(item), v.maxLength(100));
}

const byName = v.transform((files: [string, string][]) => Object.fromEntries(files));
const Program = v.pipe(StoredFiles, byName);
const StandIns = v.pipe(few(v.tuple([Line, v.string()])), byName);
const Section = v.object({ title: Line, text: Markdown });

const StoredLesson = v.object({
  id: Id,
  number: Whole,
  title: Line,
  chapter: Line,
  introduces: few(v.picklist(CONTROLS)),
  views: v.pipe(few(v.picklist(VIEWS)), v.minLength(1)),
  hideFindings: v.boolean(),
  tables: v.optional(few(v.picklist(TABLES))),
  columns: v.optional(few(v.picklist(COLUMNS))),
  mode: v.picklist(['simulated', 'live']),
  speed: v.pipe(v.number(), v.gtValue(0), v.maxValue(1000)),
  seconds: Seconds,
  actions: StoredActions,
  choose: few(v.picklist(CHOOSABLE)),
  starter: Program,
  readOnly: few(Line),
  free: few(Line),
  secret: v.optional(few(Line)),
  mayNotAwait: v.boolean(),
  hidden: v.pipe(
    few(v.tuple([Id, StandIns])),
    v.transform((variants) => Object.fromEntries(variants)),
  ),
  solution: v.nullable(v.object({ files: Program, actions: StoredActions })),
  check: v.pipe(v.string(), v.maxLength(LIMITS.sourceBytes)),
  steps: few(Section),
  prediction: v.nullable(
    v.object({
      afterSteps: Whole,
      question: Markdown,
      options: few(Markdown),
      answer: Whole,
      because: Markdown,
      seconds: Seconds,
    }),
  ),
  task: Markdown,
  goals: v.pipe(few(v.object({ id: Line, text: Markdown, points: Points })), v.minLength(1)),
  hints: few(Markdown),
  ending: v.nullable(Section),
  translations: v.optional(v.record(Id, v.pipe(v.array(v.tuple([Markdown, Markdown])), v.maxLength(2000)))),
  hiddenPoints: v.optional(Points),
});

export const StoredSummary = v.pick(StoredLesson, [
  'id',
  'number',
  'title',
  'chapter',
  'introduces',
  'translations',
]);

const StoredPack = v.object({
  id: Id,
  title: Line,
  lessons: v.pipe(v.array(v.unknown()), v.minLength(1), v.maxLength(MOST_LESSONS)),
});

/** How a lesson's parts disagree, if they do. */
function disagreement({
  starter,
  readOnly,
  hidden,
  solution,
  prediction,
  steps,
  goals,
}: Lesson): Text | null {
  for (const name of readOnly) {
    if (!Object.hasOwn(starter, name))
      return msg('{name} is read-only, but it is not in starter/.', { name });
    if (solution && solution.files[name] !== starter[name])
      return msg('The solution changes {name}, which is read-only.', { name });
  }
  for (const [variant, files] of Object.entries(hidden)) {
    const editable = Object.keys(files).find((name) => !readOnly.includes(name));
    if (editable)
      return msg('hidden/{variant}/{editable} stands in for a file that is not read-only.', {
        variant,
        editable,
      });
  }
  if (prediction && (prediction.answer >= prediction.options.length || prediction.afterSteps > steps.length))
    return msg('The prediction’s answer must be an option’s number, from 1.');
  const id = firstRepeated(goals.map((goal) => goal.id));
  return id === undefined ? null : msg('Two goals have the id {id}.', { id });
}

/** Throws `Unreadable`. */
export function readLesson(stored: unknown): Lesson {
  const lesson = validate<Lesson>(StoredLesson, stored);
  const fault = disagreement(lesson);
  if (fault) throw new Unreadable('damaged', fault);
  return lesson;
}

/** Throws `Unreadable`. */
export function readPack(stored: unknown): Pack {
  const pack = validateVersioned(StoredPack, stored, PACK_VERSION);
  const lessons = pack.lessons.map(readLesson);
  const name =
    firstRepeated(lessons.map(({ id }) => id)) ?? firstRepeated(lessons.map(({ number }) => number));
  if (name !== undefined)
    throw new Unreadable('damaged', msg('Two of its lessons are both {name}.', { name }));
  return { ...pack, lessons };
}

export function storeLesson(lesson: Lesson): object {
  const { starter, hidden, solution, actions } = lesson;
  return {
    ...lesson,
    starter: Object.entries(starter),
    hidden: Object.entries(hidden).map(([variant, files]) => [variant, Object.entries(files)]),
    solution: solution && { files: Object.entries(solution.files), actions: storeActions(solution.actions) },
    actions: storeActions(actions),
  };
}

export function storePack({ id, title, lessons }: Pack): object {
  return { format: PACK_FORMAT, version: PACK_VERSION, id, title, lessons: lessons.map(storeLesson) };
}
