/** What must be true of a lesson before anyone is given it. The tests prove the course so, and `teacup pack` a pack. */
import { msg, sentences } from '../../kernel/message';
import type { Message, Text } from '../../kernel/message';
import type { Checker } from '../check/checker';
import { hasPassed } from '../check/verdict';
import type { Missed, Verdict } from '../check/verdict';
import type { Answer, Lesson } from '../lesson';
import { columnPath, ENGINE_SOURCES, lineWith } from '../pointer';
import { COLUMNS, TABLES, VIEWS } from '../screen-parts';
import { GLOSSARY } from '../text/course-glossary';
import { lessonHtml } from '../text/lesson-html';
import { Prose } from '../text/prose';
import type { Reference } from '../text/prose';
import { dodgesOf, pryingDodges, resettled } from './dodges';
import { quotes } from './figures';
import type { LessonFolder } from './read-folder';

export interface Proof {
  name: Message;
  /** Resolves to what is wrong. */
  prove(): Promise<Text[]>;
}

export interface Proving extends LessonFolder {
  checker: Checker;
  /** The numbers of the lessons beside it. */
  numbers: number[];
  /** Hears every verdict. */
  onVerdict?(answer: Text, verdict: Verdict): void;
}

function referencesOf(lesson: Lesson): Reference[] {
  const prose = new Prose(GLOSSARY);
  lessonHtml(lesson, prose);
  return prose.references;
}

/** Each with the id of its goal, or the name of its rule. */
export function missesOf({ broken, goals }: Verdict): (Missed & { id: string })[] {
  if (broken) return [{ ...broken, id: broken.rule }];
  return goals.flatMap(({ id, missed }) => (missed ? [{ ...missed, id }] : []));
}

function told(verdict: Verdict): Text[] {
  if (verdict.problem) return [verdict.problem.message];
  return missesOf(verdict).map(({ id, sentence }) => msg('{id}: {sentence}', { id, sentence }));
}

function isKnown(
  kind: string,
  name: string,
  { lesson, numbers }: Proving,
  nodes: string[],
  stores: string[],
): boolean {
  const among = (names: readonly unknown[], one: unknown): boolean => names.includes(one);
  if (kind === 'node') return among(nodes, name);
  if (kind === 'store') return among(stores, name);
  if (kind === 'tab') return among(lesson.views, name);
  if (kind === 'code') return lineWith(lesson.starter, name) !== null;
  if (kind === 'lesson') return among(numbers, Number(name));
  if (kind === 'source') return among(ENGINE_SOURCES, name);
  if (kind !== 'column') return true;
  const { component, table, column } = columnPath(name);
  return among([null, ...nodes], component) && among([undefined, ...TABLES], table) && among(COLUMNS, column);
}

async function pointers(proving: Proving): Promise<Text[]> {
  const { lesson, answers, checker } = proving;
  const nodes: string[] = [];
  const stores: string[] = [];
  for (const name of ['starter', 'solution']) {
    const { record } = await checker.runAsShown(answers.byName.get(name) as Answer, 0);
    const { graph } = record;
    stores.push(...record.stores);
    nodes.push(...(graph.engine === 'storm' ? graph.components : graph.inputs).map(({ id }) => id));
  }
  return referencesOf(lesson)
    .filter(({ kind, name }) => !isKnown(kind, name, proving, nodes, stores))
    .map(({ kind, name }) => msg('The link {kind}:{name} leads nowhere.', { kind, name }));
}

async function figures({ lesson, answers, checker }: Proving): Promise<Text[]> {
  const shown = new Map<string, number | string>();
  const faults: Text[] = [];
  for (const name of (await checker.plan()).figuresOf) {
    const answer = answers.byName.get(name);
    if (!answer) return [msg('There is no answer named “{name}” to read figures from.', { name })];
    for (const [figure, value] of await checker.figures(name, answer)) {
      if (shown.has(figure)) faults.push(msg('Two figures are named {figure}.', { figure }));
      shown.set(figure, value);
    }
  }
  const quoted = referencesOf(lesson).filter(({ kind }) => kind === 'figure');
  for (const { name, text } of quoted) {
    const value = shown.get(name);
    if (value === undefined) faults.push(msg('goals.ts has no figure named {name}.', { name }));
    else if (!quotes(text, value))
      faults.push(msg('The figure {name} is {value}, but the text says {text}.', { name, value, text }));
  }
  for (const name of shown.keys())
    if (!quoted.some((one) => one.name === name))
      faults.push(msg('The text never quotes the figure {name}.', { name }));
  return faults;
}

async function parts({ lesson, checker }: Proving): Promise<Text[]> {
  const { runs } = await checker.plan();
  const unused = Object.keys(lesson.hidden).filter((name) => !runs.some(({ hidden }) => hidden === name));
  const faults = unused.map((name) => msg('No trial uses hidden/{name}.', { name }));
  if ((lesson.prediction?.seconds ?? 0) > lesson.seconds)
    faults.push(msg('The prediction’s seconds are more than the lesson’s.'));
  if (lesson.views.includes('lab') && lesson.actions.length > 0)
    faults.push(
      msg(
        'A lesson with the Lab tab can have no actions, since they would be added to each replay of a failure.',
      ),
    );
  return faults;
}

/** What no refusal may be: a goal's own exception, or evidence that cannot be shown. */
function careless(verdict: Verdict): Text[] {
  const unreadable = verdict.goals.flatMap(({ missed }) => (missed?.unreadable ? [missed.sentence] : []));
  const lost = missesOf(verdict).flatMap(({ run: { show } }) => {
    const [kind, name] = show.split(':');
    const known: readonly string[] = kind === 'tab' ? VIEWS : COLUMNS;
    return kind === 'node' || kind === 'store' || known.includes(columnPath(name).column)
      ? []
      : [msg('The evidence {show} leads nowhere.', { show })];
  });
  return [...unreadable, ...lost];
}

export function proofsOf(proving: Proving): Proof[] {
  const { lesson, answers, checker, onVerdict } = proving;
  const solution = lesson.solution as Answer;
  async function check(name: Text, answer: Answer, only?: string[]): Promise<Verdict> {
    const verdict = await checker.check(answer, undefined, onVerdict ? undefined : only);
    onVerdict?.(name, verdict);
    return verdict;
  }
  async function passes(name: string): Promise<Text[]> {
    return told(await check(name, answers.byName.get(name) as Answer));
  }
  async function misses(name: string, fails?: string): Promise<Text[]> {
    const only = lesson.goals.some(({ id }) => id === fails) ? [fails as string] : undefined;
    const verdict = await check(name, answers.byName.get(name) as Answer, only);
    const missed = missesOf(verdict).map(({ id }) => id);
    if (fails ? missed.includes(fails) : missed.length > 0 && !verdict.broken) return careless(verdict);
    return [
      hasPassed(verdict)
        ? msg('It is not refused.')
        : sentences(msg('It is refused for another reason.'), ...told(verdict)),
    ];
  }
  async function dodges(): Promise<Text[]> {
    const faults: Text[] = [];
    const everyGoal = lesson.goals.map(({ id }) => id);
    const wrong = new Map(answers.wrong.map(({ name }) => [name, answers.byName.get(name) as Answer]));
    const fixed = Object.assign({}, ...(await checker.plan()).runs.map(({ params }) => params));
    const { record } = await checker.runAsShown(solution);
    const all = [
      ...dodgesOf(lesson, solution, record),
      ...pryingDodges(lesson, solution, record),
      ...resettled(wrong, fixed, record),
    ];
    for (const { name, answer, rule } of all) {
      // If it does not run, the check below says so.
      if (rule && rule === (await checker.brokenAtStart(answer).catch(() => null))) continue;
      const verdict = await check(name, answer, everyGoal);
      if (hasPassed(verdict)) faults.push(msg('It passes an answer that {dodge}.', { dodge: name }));
      else if (verdict.problem)
        faults.push(
          msg('An answer that {dodge} does not run: {problem}', {
            dodge: name,
            problem: verdict.problem.message,
          }),
        );
    }
    return faults;
  }
  return [
    { name: msg('its goals, trials and hidden files agree'), prove: () => parts(proving) },
    { name: msg('the starter runs, and misses a goal'), prove: () => misses('starter') },
    { name: msg('the solution passes'), prove: () => passes('solution') },
    ...answers.right.map((name) => ({
      name: msg('another right answer passes: {name}', { name }),
      prove: () => passes(name),
    })),
    ...answers.wrong.map(({ name, fails }) => ({
      name: msg('a wrong answer misses {fails}: {name}', { name, fails }),
      prove: () => misses(name, fails),
    })),
    { name: msg('no common dodge passes'), prove: dodges },
    { name: msg('every figure in the text is what its run shows'), prove: () => figures(proving) },
    { name: msg('its text points only at what is there'), prove: () => pointers(proving) },
  ];
}
