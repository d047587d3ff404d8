wrong:
  mends only the order:
    fails: intact
    from: starter
    replace:
      "shuffleGrouping('unpack')": "fieldsGrouping('unpack', ['parcel'])"
  mends only the mutation:
    fails: ordered
    replace:
      "fieldsGrouping('unpack', ['parcel'])": "shuffleGrouping('unpack')"
  groups by parcel only at the last step:
    fails: ordered
    replace:
      "fieldsGrouping('unpack', ['parcel'])": "shuffleGrouping('unpack')"
      "shuffleGrouping('phrase')": "fieldsGrouping('phrase', ['parcel'])"
  waits a little between emits:
    fails: ordered
    replace:
      "fieldsGrouping('unpack', ['parcel'])": "shuffleGrouping('unpack')"
      'import { Notify,': "import { sleep } from 'teacup'; import { Notify,"
      'execute(': 'async execute('
      '{ status }]);': '{ status }]); await sleep(20);'
  keeps everything off the wire:
    fails: spread
    replace:
      "fieldsGrouping('unpack', ['parcel'])": "localOrShuffleGrouping('unpack')"
  writes the right order over what was sent:
    fails: secret
    replace:
      "fieldsGrouping('unpack', ['parcel'])": "shuffleGrouping('unpack')"
      'import { Notify,': "import { store } from 'teacup'; import { Notify,"
      'for (const status': >
        const texts = tuple.getValueByField('scans').map((status) => `was ${status}`);
        setTimeout(() => store('phones').put(parcel, texts), 2000);
        for (const status

right:
  copies the object, and picks one task for each parcel itself:
    from: starter
    replace:
      "shuffleGrouping('unpack')": "directGrouping('unpack')"
      'class Unpack extends BaseBasicBolt {': 'class Unpack extends BaseBasicBolt { private turn = 0;'
      'const update =': "const task = this.context.getComponentTasks('phrase')[this.turn++ % 2]; const update ="
      'collector.emit([parcel, update])': 'collector.emitDirect(task, [parcel, { ...update }])'
