/** From a verdict to points. */
import { msg } from '../../kernel/message';
import type { Text } from '../../kernel/message';
import type { Problem } from '../../kernel/source';
import { sumOf } from '../../kernel/totals';
import type { Missed, Verdict } from '../../learn/check/verdict';
import type { Exercise } from '../../learn/lesson';

export interface Mark {
  verdict: Verdict;
  /** In the lesson's order. One that is neither met nor missed was never judged. */
  goals: { met: boolean; missed: Missed | null }[];
  points: number;
}

/** Without the noise that adding tenths leaves. */
export function totalOf({ goals }: Pick<Exercise, 'goals'>): number {
  return Number(sumOf(goals, ({ points }) => points).toPrecision(12));
}

/** Its message, after its file and line if it has them. */
export function withPlace({ message, location }: Problem): Text {
  return location
    ? msg('{file}:{line}: {message}', { file: location.file, line: location.line, message })
    : message;
}

/** Why some goals were never judged, if any were not. */
export function troubleIn({ problem, broken }: Verdict): Text | null {
  return problem ? withPlace(problem) : (broken?.sentence ?? null);
}

/** Trouble in one run, such as a hidden one, does not cost the points that earlier runs have earned. */
export function markOf(exercise: Exercise, verdict: Verdict): Mark {
  const judged = verdict.goals.length > 0 ? verdict.goals : verdict.settled;
  const goals = exercise.goals.map(({ id }) => {
    const missed = judged.find((goal) => goal.id === id)?.missed;
    return { met: missed === null, missed: missed ?? null };
  });
  return {
    verdict,
    goals,
    points: totalOf({ goals: exercise.goals.filter((_, index) => goals[index].met) }),
  };
}
