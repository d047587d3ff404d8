wrong:
  shuffles among just two tasks:
    fails: narrow
    replace:
      'new Count(), 6': 'new Count(), 2'
      "partialKeyGrouping('plays', ['song'])": "shuffleGrouping('plays')"
  doubles the tasks:
    fails: keepsUp
    from: starter
    replace:
      'new Count(), 6': 'new Count(), 12'
  splits the key, and never adds the halves:
    fails: totals
    from: starter
    replace:
      "fieldsGrouping('plays'": "partialKeyGrouping('plays'"
  adds up running counts:
    fails: totals
    from: starter
    replace:
      "fieldsGrouping('plays'": "partialKeyGrouping('plays'"
      'chart.put(song, count)': 'chart.increment(song, count)'
  shuffles:
    fails: narrow
    replace:
      "partialKeyGrouping('plays', ['song'])": "shuffleGrouping('plays')"
  stops verifying:
    fails: keepsUp
    from: starter
    replace:
      'await verify();': ''
  shares the counts in a variable:
    fails: totals
    from: starter
    replace:
      "fieldsGrouping('plays'": "partialKeyGrouping('plays'"
      'class Count': 'const counts = new Map(); class Count'
      'private counts = new Map<string, number>();': 'private counts = counts;'
  does not wait for the verifying:
    fails: awaited
    from: starter
    replace:
      'await verify();': 'void verify();'

right:
  sends what is new, and lets the store add it:
    from: starter
    replace:
      "fieldsGrouping('plays'": "partialKeyGrouping('plays'"
      'emit([song, count])': 'emit([song, 1])'
      'chart.put(song, count)': 'chart.increment(song, count)'
