wrong:
  reads a total and writes it back, from any task:
    fails: totals
    replace:
      "fieldsGrouping('once', ['tea'])": "shuffleGrouping('once')"
      'this.totals.get(tea)': '(await results.get(tea))'
  groups by both fields:
    fails: together
    replace:
      "('votes', ['voter'])": "('votes', ['voter', 'tea'])"
  groups both bolts by voter:
    fails: totals
    replace:
      "('once', ['tea'])": "('once', ['voter'])"
  falls back to one task each:
    fails: shared
    from: starter
    replace:
      'new Once(), 3': 'new Once()'
      'new Tally(), 3': 'new Tally()'
  shares the set in a variable, which a second worker would not see:
    fails: together
    replace:
      "fieldsGrouping('votes', ['voter'])": "shuffleGrouping('votes')"
      'class Once': 'const voted = new Set(); class Once'
      'private voted = new Set<string>();': 'private voted = voted;'
  shares the totals in a variable:
    fails: totals
    replace:
      "fieldsGrouping('once', ['tea'])": "shuffleGrouping('once')"
      'class Tally': 'const totals = new Map(); class Tally'
      'private totals = new Map<string, number>();': 'private totals = totals;'
  counts in once, beside an empty bolt:
    fails: totals
    replace:
      'await results.put(tea, total);': ''
      'execute(tuple: Tuple, collector': 'async execute(tuple: Tuple, collector'
      'this.voted.add(voter);': 'this.voted.add(voter); await results.increment(tuple.getValue(1));'

right:
  reads a total and writes it back, from the tea's own task:
    replace:
      'this.totals.get(tea)': '(await results.get(tea))'
  lets the store add up the votes:
    replace:
      "fieldsGrouping('once', ['tea'])": "shuffleGrouping('once')"
      'results.put(tea, total)': 'results.increment(tea)'
