package ctd

import (
	"encoding/binary"
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"github.com/umpire-judge/umpire/internal/clip"
)

const (
	// maxScale is how many digits always fit in an int64.
	maxScale = 18
	// maxIntegerBits is over 1,200,000 digits, and maxFloatBits bounds a numerator and a denominator together.
	maxIntegerBits = 1 << 22
	maxFloatBits   = 1 << 16
	// These bound a float as it is written. Scripts use bounds such as 1e100000, which are only compared.
	maxFloatDigits   = 5000
	maxFloatExponent = 300_000
)

// value is an integer, an exact fraction or a string. The usual ones need no memory of their own: an integer that fits
// is n with no box, and a short decimal is its digits in n with a shared box. Each number has only one form.
type value struct {
	n int64
	*box
}

type box struct {
	kind kind
	// scale is how many of a decimal's digits follow the point.
	scale    int
	integer  *big.Int
	fraction *big.Rat
	text     string
}

type kind uint8

const (
	smallInteger kind = iota
	decimal
	largeInteger
	fraction
	text
	nothing
)

var (
	undefined = value{box: &box{kind: nothing}}

	decimalBoxes, powersOfTen = func() (boxes [maxScale + 1]box, powers [maxScale + 1]int64) {
		for scale, power := 0, int64(1); scale <= maxScale; scale, power = scale+1, power*10 {
			boxes[scale], powers[scale] = box{kind: decimal, scale: scale}, power
		}
		return boxes, powers
	}()

	// characterBoxes keep a grid of single characters as small as one of numbers.
	characterBoxes = func() (boxes [256]box) {
		for i := range boxes {
			boxes[i] = box{kind: text, text: string([]byte{byte(i)})}
		}
		return boxes
	}()
)

func (v value) is(k kind) bool {
	return v.box == nil && k == smallInteger || v.box != nil && v.kind == k
}

func (v value) isInteger() bool { return v.box == nil || v.kind == largeInteger }

// isShort reports whether the value is n, divided by 10 to the power of its decimals.
func (v value) isShort() bool { return v.box == nil || v.kind == decimal }

func (v value) decimals() int {
	if v.box == nil {
		return 0
	}
	return v.scale
}

func textValue(content string) value {
	if len(content) == 1 {
		return value{box: &characterBoxes[content[0]]}
	}
	return value{box: &box{kind: text, text: content}}
}

func integerValue(n *big.Int) value {
	if n.IsInt64() {
		return value{n: n.Int64()}
	}
	return value{box: &box{kind: largeInteger, integer: n}}
}

func decimalValue(digits int64, scale int) value {
	for scale > 0 && digits%10 == 0 {
		digits, scale = digits/10, scale-1
	}
	return value{digits, &decimalBoxes[scale]}
}

func floatValue(r *big.Rat) value {
	if denominator := r.Denom(); denominator.IsInt64() && r.Num().IsInt64() {
		for scale, power := range powersOfTen {
			if power%denominator.Int64() != 0 {
				continue
			}
			if digits, fits := multiply(r.Num().Int64(), power/denominator.Int64()); fits {
				return decimalValue(digits, scale)
			}
			break
		}
	}
	return value{box: &box{kind: fraction, fraction: r}}
}

// asInteger and asFraction may return the value's own number, which must not be changed.
func (v value) asInteger() *big.Int {
	if v.box == nil {
		return big.NewInt(v.n)
	}
	return v.integer
}

func (v value) asFraction() *big.Rat {
	switch {
	case v.isShort():
		return big.NewRat(v.n, powersOfTen[v.decimals()])
	case v.kind == largeInteger:
		return new(big.Rat).SetInt(v.integer)
	}
	return v.fraction
}

// size is the memory that the value holds besides itself. A string's bytes are the input's or the script's.
func (v value) size() int {
	const boxBytes, numberBytes, wordBytes = 64, 32, 8
	switch {
	case v.isShort() || v.kind == nothing || len(v.text) == 1:
		return 0
	case v.kind == largeInteger:
		return boxBytes + numberBytes + wordBytes*cap(v.integer.Bits())
	case v.kind == fraction:
		return boxBytes + 2*numberBytes + wordBytes*(cap(v.fraction.Num().Bits())+cap(v.fraction.Denom().Bits()))
	}
	return boxBytes
}

// appendKey encodes a value so that equal ones, such as 1 and 1.0, have equal bytes, and no key starts with another.
func (v value) appendKey(key []byte) []byte {
	switch {
	case v.isShort():
		return binary.AppendVarint(append(key, byte(v.decimals())), v.n)
	case v.kind == text:
		return append(binary.AppendUvarint(append(key, '"'), uint64(len(v.text))), v.text...)
	}
	r := v.asFraction()
	key = append(key, '/', byte(r.Sign()))
	for _, part := range [][]byte{r.Num().Bytes(), r.Denom().Bytes()} {
		key = append(binary.AppendUvarint(key, uint64(len(part))), part...)
	}
	return key
}

func (v value) String() string {
	switch {
	case v.box == nil:
		return strconv.FormatInt(v.n, 10)
	case v.kind == decimal:
		return v.asFraction().FloatString(v.scale)
	case v.kind == text:
		return strconv.Quote(clip.Bytes(v.text, 40))
	case v.size() > 1024: // Printing it in decimal could take seconds.
		mantissa := new(big.Float).SetPrec(16).SetRat(v.asFraction())
		exponent := mantissa.MantExp(mantissa)
		return fmt.Sprintf("%.4g×2^%d", mantissa, exponent)
	case v.kind == fraction:
		return new(big.Float).SetRat(v.fraction).Text('g', 25)
	}
	return clip.Bytes(v.integer.String(), 200)
}

// abridged makes a piece of a script or of an input fit in a message.
func abridged(written string) string {
	return clip.Bytes(strings.Join(strings.Fields(written[:min(len(written), 400)]), " "), 80)
}

// parseInteger takes digits, which a minus may precede.
func parseInteger(written string) value {
	if len(written) <= maxScale {
		n, _ := strconv.ParseInt(written, 10, 64)
		return value{n: n}
	}
	digits, negative := strings.CutPrefix(written, "-")
	n := parseDigits(digits)
	if negative {
		n.Neg(n)
	}
	return integerValue(n)
}

// parseDigits halves a long number, since SetString takes time in proportion to the square of its length.
func parseDigits(digits string) *big.Int {
	if len(digits) <= 2000 {
		n, _ := new(big.Int).SetString(digits, 10)
		return n
	}
	half := len(digits) / 2
	n := parseDigits(digits[:len(digits)-half])
	n.Mul(n, new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(half)), nil))
	return n.Add(n, parseDigits(digits[len(digits)-half:]))
}

// parseFloat takes a decimal number, which may have an exponent.
func parseFloat(written string) (number value, fits bool) {
	at := strings.IndexAny(written, "eE")
	if at < 0 && len(written) <= maxScale {
		whole, decimals, _ := strings.Cut(written, ".")
		digits, _ := strconv.ParseInt(whole+decimals, 10, 64)
		return decimalValue(digits, len(decimals)), true
	}
	if at >= 0 {
		if exponent, err := strconv.Atoi(written[at+1:]); err != nil || exponent > maxFloatExponent || exponent < -maxFloatExponent {
			return number, false
		}
	}
	if len(written) > maxFloatDigits {
		return number, false
	}
	r, _ := new(big.Rat).SetString(written)
	return floatValue(r), true
}
