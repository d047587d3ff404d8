import { defineCheck, msg, refuse } from 'teacup/goals';
import type { Run } from 'teacup/goals';

const QUESTIONS = ['assam', 'sencha', 'coffee', 'oolong', 'chai'];
const OTHER_QUESTIONS = ['mint', 'cocoa', 'matcha', 'water', 'juice'];

/** Both menus. */
const PRICES = new Map(
  Object.entries({ assam: 200, sencha: 350, oolong: 400, chai: 300, mint: 180, matcha: 520, water: 0 }),
);

function wantAnswer(run: Run, drink: string): void {
  const due = PRICES.has(drink) ? `${PRICES.get(drink)} cents` : 'unknown';
  const heard = run.log.find(({ text }) => text.startsWith(`${drink}: `))?.text.slice(drink.length + 2);
  if (heard === undefined)
    refuse(msg('The customer who asked about {drink} never got an answer.', { drink }), { show: 'tab:log' });
  if (heard !== due)
    refuse(msg('The answer about {drink} was “{heard}”. It should be “{due}”.', { drink, heard, due }), {
      show: 'tab:log',
    });
  if (!run.requests.some(({ args, result }) => args === drink && result === due))
    refuse(msg('The answer about {drink} did not come from the topology.', { drink }), {
      show: 'node:reply',
    });
}

export default defineCheck({
  trials: { shown: { seeds: [1] }, unseen: { hidden: 'other-menu', seeds: [2], seconds: 20 } },
  goals: {
    noWaiting(run) {
      const left = run.requests.find(({ result, error }) => result === null && error !== 'FAILED_REQUEST');
      if (left)
        refuse(
          msg('The request for {drink} got no result, and its caller was left waiting.', {
            drink: left.args,
          }),
          {
            show: 'tab:log',
          },
        );
    },
    answered(run) {
      const drinks = run.hidden ? OTHER_QUESTIONS : QUESTIONS;
      if (!drinks.every((drink) => run.log.some(({ text }) => text === `How much is ${drink}?`)))
        refuse(msg('The customers did not come. Keep the call of openShop.'), { show: 'tab:log' });
      for (const drink of drinks) wantAnswer(run, drink);
    },
  },
});
