/** Each of Spark's own findings, in words. */
import { msg, sentences, timeSpan } from '../../kernel/message';
import type { Text } from '../../kernel/message';
import { sum } from '../../kernel/totals';
import type { BatchFailure, SparkState } from '../../spark/feed';
import type { SparkJob } from '../../spark/job';
import { DRIVER } from '../../spark/scheduler/driver';
import type { Change } from '../../world/change';
import type { Diagnosis } from '../findings/finding-list';
import { remediesOf } from './assessment';
import type { Assessment } from './assessment';
import type { Source } from './backlogs';
import {
  explainBacklog,
  explainLimit,
  explainNoFreeCore,
  explainRemedy,
  explainOutcome,
} from './explanations';
import type { Forecast } from './forecast';
import { slowestStage } from './plan';
import type { Remedy } from './plan';

function advise(remedies: Remedy[]): Text {
  return sentences(...remedies.map(explainRemedy));
}

/** A remedy that has no number is only in the message. */
export function adviceOf(remedies: Remedy[]): Change[] {
  return remedies.flatMap((remedy): Change[] => {
    if (!('value' in remedy)) return [];
    const to = remedy.value;
    if (remedy.kind === 'cap') return [{ what: 'setting', of: remedy.key, to }];
    if (remedy.kind === 'block-interval')
      return [{ what: 'setting', of: 'spark.streaming.blockInterval', to }];
    if (remedy.kind === 'connections') return [{ what: 'connections', of: remedy.store, to }];
    if ('operation' in remedy)
      return [{ what: 'repartition', of: remedy.operation.name, line: remedy.operation.location?.line, to }];
    return [{ what: remedy.kind === 'cores' ? 'cores' : 'batchInterval', of: '', to }];
  });
}

export function noFreeCore(job: SparkJob, remedy: Remedy, unfinished: number): Diagnosis {
  const receivers = job.inputs.filter(({ kind }) => kind === 'receiver');
  const { id, operation } = receivers[sum(job.settings.executors) - 1];
  const message = sentences(
    explainNoFreeCore(job),
    unfinished > 0 &&
      msg('{unfinished, plural, one {One batch has} other {# batches have}} piled up so far.', {
        unfinished,
      }),
    explainRemedy(remedy),
    msg('That is the least that will do. Or use directStream, which needs no receiver.'),
  );
  return {
    kind: 'no-free-core',
    component: id,
    location: operation.location,
    message,
    advice: adviceOf([remedy]),
  };
}

/** With two decimals, since a batch that is 3% too slow must not seem to be on time. */
function closeTimeSpan(ms: number): Text {
  return ms < 1000 ? timeSpan(ms) : msg('{seconds, number, ::.##} s', { seconds: ms / 1000 });
}

function explainBackpressure({ settings }: SparkJob, forecast: Forecast): Text | null {
  const most = forecast.rateAt(1);
  if (!settings.backpressure || most < 1 || most >= settings.backpressure.minRate) return null;
  return msg(
    'Backpressure cannot slow the input enough. It never goes below spark.streaming.backpressure.pid.minRate, which is {minRate, number}, and the job can process about {most, number, integer} records a second.',
    { minRate: settings.backpressure.minRate, most },
  );
}

export function batchesBehind(job: SparkJob, account: Assessment, forecast: Forecast): Diagnosis {
  const { line, plan, arrivalRate } = account;
  const { workload, present } = forecast;
  const every = timeSpan(workload.spanMs / workload.batches);
  const time = closeTimeSpan(workload.processingMs / workload.batches);
  const seen = sentences(
    workload.complete
      ? msg('A batch forms every {every}, but the latest ones took {time} each to process.', { every, time })
      : msg('A batch forms every {every}, but the one that is running has already taken {time}.', {
          every,
          time,
        }),
    msg(
      'So batches wait longer and longer, and results get older. The wait has grown to {delay}{waiting, plural, =0 {} one {, with one batch in line} other {, with # batches in line}}.',
      { delay: timeSpan(line.delayMs), waiting: line.waiting },
    ),
  );
  const stage = plan
    ? 'stage' in plan.limit
      ? plan.limit.stage
      : undefined
    : slowestStage(forecast, present);
  const blamed = stage && ((plan?.limit.kind === 'repeats' && stage.repeated) || stage.slow || stage.output);
  const where = {
    kind: 'batches-behind',
    component: stage?.name ?? DRIVER,
    location: (blamed ?? workload.driverOperation).location,
  } as const;
  if (!plan) {
    const remedies = remediesOf(account);
    const why = account.tookBacklog && explainBacklog(forecast, arrivalRate);
    return { ...where, message: sentences(seen, why, advise(remedies)), advice: adviceOf(remedies) };
  }
  const remedies = remediesOf(account);
  const onlyCapHelps = plan.load > 1 && remedies.length > 0;
  const message = sentences(
    seen,
    explainLimit(plan.limit, forecast),
    explainBackpressure(job, forecast),
    onlyCapHelps &&
      msg('Until that is changed, a cap will keep the records waiting in the topic instead of in Spark.'),
    advise(remedies),
    explainOutcome(plan, forecast),
    remedies.length === 0 && msg('To keep up, that must take less than {every}.', { every }),
  );
  return { ...where, message, advice: adviceOf(remedies) };
}

export function rateCapped(source: Source, account: Assessment): Diagnosis {
  const { plan, forecast } = account;
  const { input, arrivalRate, readRate, unread, cap, heldBy } = source;
  const topic = input.topic.name;
  const needsMore = plan !== null && forecast !== null;
  const remedies = remediesOf(account);
  const message = sentences(
    heldBy === 'cap'
      ? msg(
          "{arrivalRate, number, ::.#} records arrive in the topic ''{topic}'' each second, but only {readRate, number, ::.#} are read, because {key} is {each}.",
          { arrivalRate, topic, readRate, key: cap.key, each: cap.each },
        )
      : msg(
          "{arrivalRate, number, ::.#} records arrive in the topic ''{topic}'' each second, but backpressure lets only {readRate, number, ::.#} be read, because of how long the batches take.",
          { arrivalRate, topic, readRate },
        ),
    msg(
      'The rest wait in the topic, which now holds {unread, plural, one {one unread record} other {# unread records}}. None of the delays in the Streaming tab counts that wait, so the batches look healthy while results get older.',
      { unread },
    ),
    needsMore && heldBy === 'cap' && msg('A higher cap is not enough by itself.'),
    needsMore && explainLimit(plan.limit, forecast),
    advise(remedies),
    needsMore && explainOutcome(plan, forecast),
  );
  return {
    kind: 'rate-capped',
    component: input.id,
    location: input.operation.location,
    message,
    advice: adviceOf(remedies),
  };
}

export function batchFailed(
  failure: BatchFailure,
  { ending, failedBatches, holdsCommits }: SparkState,
): Diagnosis {
  const message = sentences(
    ending?.cause === 'failed'
      ? msg(
          'Batch {batchMs} ms failed, and nothing caught the error that awaitTermination throws, so the application has ended. No more batches form. Fix the cause, or catch the error inside the function that throws it.',
          { batchMs: failure.batchMs },
        )
      : msg(
          '{failedBatches, plural, one {One batch has} other {# batches have}} failed. The program caught the error, so later batches go on, but Spark never tries a failed batch again.',
          { failedBatches },
        ),
    holdsCommits &&
      msg('Nothing from batch {batchMs} ms on is committed, so the lag of the topic grows.', {
        batchMs: failure.batchMs,
      }),
    failure.message,
  );
  return { kind: 'batch-failed', component: DRIVER, location: failure.location, message };
}
