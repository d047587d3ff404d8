wrong:
  buys a printer for each job:
    fails: fair
    from: starter
    replace:
      '1 + (this.turn++ % PRINTERS)': "this.context.getComponentTasks('print')[this.turn++]"
      'new Print(), PRINTERS': 'new Print(), 30'
  takes turns among the right tasks:
    fails: fair
    from: starter
    replace:
      '1 + (this.turn++ % PRINTERS)': "this.context.getComponentTasks('print')[this.turn++ % PRINTERS]"
  counts jobs, not pages:
    fails: fair
    replace:
      "+= tuple.getIntegerByField('pages')": '+= 1'
  copies the task ids from the graph:
    fails: fair
    replace:
      "this.context.getComponentTasks('print')": '[4, 5, 6]'
  emits to a place in the list:
    fails: printed
    replace:
      'this.printers[least]': 'least'

right:
  chooses in a grouping of its own:
    from: starter
    replace:
      'declare(true,': 'declare('
      'emitDirect(printer,': 'emit('
      "directGrouping('dispatch')": |
        customGrouping('dispatch', new (class {
          printers = [];
          prepare(context, stream, tasks) { this.printers = tasks.map((task) => ({ task, pages: 0 })); }
          chooseTasks(sender, [, pages]) {
            const [least] = this.printers.sort((one, other) => one.pages - other.pages);
            least.pages += pages;
            return [least.task];
          }
        })())
