package derive

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// These bound the valid inputs that are kept for editing.
const maxFamilies, familySize = 24, 24

// family holds some of the valid inputs whose answers look alike, and counts them all.
type family struct {
	look   string
	inputs []string
	count  int
}

// lookOf describes an answer roughly: by its first word, or by the sign and size of its first number.
func lookOf(answer string) string {
	for word := range strings.FieldsSeq(answer) {
		value, err := strconv.ParseFloat(word, 64)
		if err != nil {
			return word[:min(len(word), 12)]
		}
		size := math.Abs(value)
		return strconv.Itoa(int(math.Copysign(math.Ceil(min(size, 4+math.Log10(size+1))), value)))
	}
	return " "
}

// keep adds an input to its family. Of a family that is larger than the average, the share beyond that is dull.
func (d *Deriver) keep(input, look string) (dull bool) {
	at := slices.IndexFunc(d.families, func(f *family) bool { return f.look == look })
	if at < 0 && len(d.families) < maxFamilies {
		d.families = append(d.families, &family{look: look})
	}
	if at < 0 {
		at = len(d.families) - 1 // The last takes all further looks.
	}
	f := d.families[at]
	if f.count++; len(f.inputs) < familySize {
		f.inputs = append(f.inputs, input)
	} else {
		f.inputs[d.random.IntN(familySize)] = input
	}
	total := 0
	for _, other := range d.families {
		total += other.count
	}
	return f.look == look && d.random.IntN(f.count*len(d.families)) > total
}
