/** The metrics that tasks have registered. */
import type { MetricReading } from '../../storm/api/status';
import type { ExecutorReport } from '../../storm/feed';
import { statusesOf } from '../statuses';

export interface MetricRow extends MetricReading {
  component: string;
  task: number;
}

export function metricsOf(reports: ExecutorReport[]): MetricRow[] {
  return reports.flatMap((report) =>
    statusesOf(report, 'metrics').flatMap(({ task, metrics }) =>
      metrics.map((metric) => ({ component: report.component, task, ...metric })),
    ),
  );
}
