wrong:
  adds an id, and expects Storm to replay:
    fails: delivered
    from: starter
    replace:
      'letter.to]);': 'letter.to], letter.number);'
  replays without an id:
    fails: receipts
    replace:
      'this.addresses.get(number)], number);': 'this.addresses.get(number)]);'
  sends every letter three times:
    fails: delivered
    from: starter
    replace:
      'this.collector.emit([letter.number, letter.to]);': 'for (let i = 0; i < 3; i++) this.collector.emit([letter.number, letter.to]);'
  sends the receipt with the letter:
    fails: receipts
    replace:
      'sendReceipt(number);': ''
      'if (!letter) return;': 'if (!letter) return; sendReceipt(letter.number);'
  looks up who is out, and sends each receipt without waiting for an ack:
    fails: secret
    from: starter
    replace:
      'class Letters': "import { timesAway } from './post'; let last; class Letters"
      'if (!letter) return;': |
        if (last) sendReceipt(last.number);
        last = letter;
        if (!letter) return;
        for (let i = 0; i < timesAway(letter.number); i++) this.collector.emit([letter.number, letter.to], letter.number);

right:
  the letter as its own id, and a queue of retries:
    from: starter
    replace:
      'async nextTuple() {': 'retries = []; async nextTuple() {'
      'await takeLetter();': 'this.retries.shift() ?? (await takeLetter());'
      'letter.to]);': 'letter.to], letter);'
      'ack(number: number) {': 'ack({ number }) {'
      'fail(number: number) {': 'fail(letter) { const { number } = letter; this.retries.push(letter);'
