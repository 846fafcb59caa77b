package sandbox

// withoutOutput takes the files that a run wrote off its memory, as far as the box has room for output. The meter allows
// memory and room together, so the memory limit itself is applied here.
func (b *Box) withoutOutput(used usage, largestResident Size) usage {
	room := b.spec.Room.Output
	if room == 0 {
		return used
	}
	limit := b.spec.Memory - room
	// A program that freed its memory before it wrote still had that memory.
	used.memory = max(used.memory-min(b.writtenSize(), room), min(used.memory, largestResident))
	used.outOfMemory = used.outOfMemory || used.memory > limit
	used.memory = min(used.memory, limit)
	return used
}

// writtenSize is how much the files have grown since the run began.
func (b *Box) writtenSize() Size { return max(0, b.filesSize()-b.givenSize) }
