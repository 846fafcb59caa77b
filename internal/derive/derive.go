// Package derive makes new inputs from a problem's tests, and simpler inputs from a given one. It runs nothing: its
// caller shows each input to the validator, and tells it the verdict.
//
// It guesses the shape of the inputs, such as which number counts which lines (infer.go). Few tests fit several shapes,
// so it keeps some, and each valid input refutes those that it does not fit. For each place in a shape it learns the
// range of the values (span.go) and what they avoid, such as repeats (traits.go). Inputs are then built afresh
// (build.go, values.go, graphs.go), or edited from valid ones (edit.go, families.go, thresholds.go).
package derive

import (
	"cmp"
	"hash/fnv"
	"math"
	"math/rand/v2"
	"slices"
)

const (
	// MaxInput is the size of the largest input that is made, in bytes.
	MaxInput = 2 << 20
	// smallInput is the size up to which an input costs no more to try than an empty one.
	smallInput = 4 << 10
	// bytesPerInput is the average size that the inputs may have, so that large ones take only part of the time.
	bytesPerInput = 6 << 10
	// inferredBytes bounds the tests that are learned from, apart from the smallest.
	inferredBytes = 32 << 10
	// maxAttempts is how many inputs in a row may be repeats before there are taken to be no others.
	maxAttempts = 200
	// A refusal adds 1 to the cost of the format that made the input, and sharedFault to each other that it fits.
	sharedFault = 0.9
)

// Options steer a Deriver.
type Options struct {
	Seed uint64
	// MaxBytes, if set, lowers MaxInput.
	MaxBytes int
	// Unvalidated says that no validator will see the inputs, so they must keep to all that the tests have in common.
	Unvalidated bool
	// Source is that of the program under test, if there is only one. The inputs borrow its constants.
	Source string
}

// Deriver makes inputs. The same tests, options and verdicts give the same inputs. It is not for concurrent use.
type Deriver struct {
	Options
	constants
	random  *rand.Rand
	formats []*format
	// families group the valid inputs by the look of their answers, so that those with rare answers are edited as often
	// as the others. The first holds the tests.
	families []*family
	seen     map[uint64]bool
	// credit is how many bytes large inputs may still take.
	credit int
	last   attempt
	// threshold is nil unless one is sought.
	threshold *threshold
}

// attempt is an input that awaits its verdict.
type attempt struct {
	input  string
	format *format
	// tallies are those of the ways in which it was made.
	tallies []*tally
	// probed is set if the input has a value beyond the known range, on one side.
	probed *column
	side   int
	value  int64
	// parent is the input that it was edited from, and parentLook that of its answer, if that is known.
	parent, parentLook string
	// halves is set if it is the middle of a threshold.
	halves *threshold
}

func (a attempt) count(valid float64) {
	for _, t := range a.tallies {
		t.made, t.valid = t.made+1, t.valid+valid
	}
}

type tally struct{ made, valid float64 }

func (t tally) rate() float64 { return (t.valid + 1) / (t.made + 2) }

// New takes valid inputs, with plain line ends. It needs at least one.
func New(tests []string, options Options) *Deriver {
	options.MaxBytes = min(cmp.Or(options.MaxBytes, MaxInput), MaxInput)
	tests = slices.SortedStableFunc(slices.Values(tests), func(a, b string) int { return len(a) - len(b) })
	d := &Deriver{
		Options: options, random: rand.New(rand.NewPCG(options.Seed, 0)), //nolint:gosec // It must be repeatable.
		families: []*family{{inputs: tests}}, seen: map[uint64]bool{},
	}
	if !options.Unvalidated {
		d.constants = constantsOf(options.Source)
	}
	few, size := 0, 0
	for _, test := range tests {
		if d.isNew(test); few == 0 || size+len(test) <= inferredBytes {
			few, size = few+1, size+len(test)
		}
	}
	guesses := infer(tests[:few])
	loose := guess{anyLines(tests), 0}
	if len(guesses) > 0 {
		loose.cost = guesses[0].cost + costMargin + 1
	}
	if guesses = append(guesses, loose); options.Unvalidated {
		guesses, few = guesses[:1], len(tests) // Only the tests can show the bounds.
	}
	for _, g := range guesses {
		d.formats = append(d.formats, newFormat(g, tests[:few]))
	}
	return d
}

func (d *Deriver) isNew(input string) bool {
	hash := fnv.New64a()
	hash.Write([]byte(input))
	known := d.seen[hash.Sum64()]
	d.seen[hash.Sum64()] = true
	return !known
}

// Next returns an input that is neither a test nor an earlier one, unless it can think of none.
func (d *Deriver) Next() (input string, ok bool) { return d.next(false) }

// Likely is Next for an input that may get no verdict. It is small, and makes no experiment.
func (d *Deriver) Likely() (input string, ok bool) { return d.next(true) }

func (d *Deriver) next(likely bool) (input string, ok bool) {
	if !likely {
		d.credit += bytesPerInput
	}
	if d.threshold != nil && !likely && d.random.Float64() < bisectingShare && d.bisect() {
		return d.last.input, true
	}
	for range maxAttempts {
		if d.last, ok = d.attempt(likely); ok && len(d.last.input) <= d.MaxBytes && d.isNew(d.last.input) {
			if !likely {
				d.credit -= len(d.last.input)
			}
			return d.last.input, true
		}
		if d.last.probed != nil {
			d.last.probed.span.refuse(d.last.side, d.last.value)
		}
	}
	return "", false
}

// Refused says that the validator refuses the last input.
func (d *Deriver) Refused() {
	last := d.last
	if last.probed != nil {
		last.probed.span.refuse(last.side, last.value)
	} else {
		last.count(0)
	}
	if len(last.input) > smallInput || last.halves != nil {
		return
	}
	// A format that the input does not fit explains the refusal, and so gains on the others.
	for _, f := range d.formats {
		if root := parse(f.shape, last.input); root != nil && f == last.format {
			f.cost++
			f.blame(root)
		} else if root != nil {
			f.cost += sharedFault
		}
	}
}

// Accepted says that the validator accepts the last input, and gives its answer. An input is dull if too many have an
// answer like that. Passing over those evens out the kinds of answer.
func (d *Deriver) Accepted(answer string) (dull bool) {
	last := d.last
	if last.count(1); last.probed != nil {
		last.probed.span.refusals[last.side] /= 2
	}
	if d.Unvalidated {
		return false
	}
	loose := d.formats[len(d.formats)-1]
	d.formats = slices.DeleteFunc(d.formats, func(f *format) bool {
		if len(last.input) > smallInput && f != last.format {
			return false
		}
		root := parse(f.shape, last.input)
		if root != nil {
			f.learn(root)
		}
		return root == nil && f != loose
	})
	if len(last.input) > smallInput {
		return false
	}
	look := lookOf(answer)
	d.narrow(look)
	return d.keep(last.input, look) && last.halves == nil
}

// chooseFormat takes a format half as often for each unit that it costs more.
func (d *Deriver) chooseFormat() (chosen *format) {
	least := math.Inf(1)
	for _, f := range d.formats {
		if cost := f.cost + math.Log2(d.random.ExpFloat64()); cost < least {
			chosen, least = f, cost
		}
	}
	return chosen
}

// parent returns one of the valid inputs, or nil if that one does not fit the format or the room. It prefers short
// ones, in which an edit is likelier to matter.
func (d *Deriver) parent(f *format, room int) (root *node, look string) {
	kin := pick(d.random, d.families)
	input := pick(d.random, kin.inputs)
	if other := pick(d.random, kin.inputs); len(other) < len(input) {
		input = other
	}
	if len(input) <= room {
		root = parse(f.shape, input)
	}
	return root, kin.look
}

func (d *Deriver) attempt(likely bool) (made attempt, ok bool) {
	f := d.chooseFormat()
	scale, room := pick(d.random, []int{2, 3, 4, 4, 5, 6, 6, 8, 8, 10, 12, 16, 25, 50, 100}), min(smallInput, d.MaxBytes)
	if d.credit > 0 && !likely {
		if room = d.MaxBytes; d.random.IntN(8) == 0 {
			scale = pick(d.random, []int{300, 1000, 10_000, 100_000, MaxInput})
		}
	}
	b := d.newBuilder(f, scale, room, likely)
	method := &f.plain
	if made.format = f; b.tree {
		method = &f.trees
	}
	var root *node
	switch {
	case !d.Unvalidated && !likely && b.chance(0.4) && b.chooseProbe(&made):
		if method, b.taken = new(tally), nil; b.chance(1 - f.freshRate()*0.8) {
			root, _ = d.parent(f, min(room, smallInput))
		}
	case b.chance(f.edited.rate() / (f.edited.rate() + 1.5*f.freshRate())):
		if root, made.parentLook = d.parent(f, room); root == nil {
			return made, false
		}
		made.parent, method = root.String(), &f.edited
		for edits := []int{1, 1, 2, 3, 4}[b.choose("edits", 5)]; edits > 0; edits-- {
			other, _ := d.parent(f, min(room, smallInput))
			b.edit(root, other)
		}
	}
	if made.input, ok = b.finish(root); !ok && !likely {
		d.credit -= room / 4 // An input that turns out too large has cost time too.
	}
	made.tallies = append(slices.Clip(b.taken), method)
	if b.forcedSlot != 0 || !ok && room < d.MaxBytes {
		made.probed = nil
	}
	return made, ok
}
