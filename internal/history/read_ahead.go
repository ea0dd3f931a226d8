package history

import "github.com/twentyone-cli/twentyone/account"

type recordOrError struct {
	record account.Record
	err    error
}

// readAhead reads and checks records on another core, a few batches ahead of the
// loop that takes them. The reading has ended by the time the loop has.
func readAhead(records Records) Records {
	const batches, batchSize = 4, 256
	return func(yield func(account.Record, error) bool) {
		full := make(chan []recordOrError, batches)
		empty := make(chan []recordOrError, batches)
		for range batches {
			empty <- make([]recordOrError, 0, batchSize)
		}
		go fillBatches(records, empty, full)
		wanted := true
		for batch := range full {
			for i := 0; wanted && i < len(batch); i++ {
				wanted = yield(batch[i].record, batch[i].err)
				if !wanted {
					close(empty)
				}
			}
			if wanted {
				empty <- batch[:0]
			}
		}
	}
}

// fillBatches stops when the records do, or once empty is closed and drained.
func fillBatches(records Records, empty <-chan []recordOrError, full chan<- []recordOrError) {
	defer close(full)
	batch := <-empty
	for record, err := range records {
		batch = append(batch, recordOrError{record, err})
		if len(batch) == cap(batch) {
			full <- batch
			batch = <-empty
			if batch == nil {
				return
			}
		}
	}
	full <- batch
}
