package ctd

import (
	"cmp"
	"math"
	"math/big"
	"strings"
)

// exactBits is how long a fraction's numerator and denominator may both get before it is rounded to half as many.
const exactBits = 4096

func (m *machine) text(v value) string {
	if !v.is(text) {
		m.fault("expected a string, but found %v", v)
	}
	m.step(1 + len(v.text)/64)
	return v.text
}

func (m *machine) count(v value, what string) int64 {
	if !v.is(smallInteger) || v.n < 0 {
		m.fault("%s cannot be %v", what, v)
	}
	return v.n
}

// stepLong counts work on numbers that do not fit in a word. After work on long ones, the clock is always read.
func (m *machine) stepLong(a, b value) { m.step(16 + a.size() + b.size()) }

func (m *machine) compare(a, b value) int {
	m.step(1)
	switch {
	case a.box == b.box && a.isShort():
		return cmp.Compare(a.n, b.n)
	case a.is(text) || b.is(text):
		return strings.Compare(m.text(a), m.text(b))
	}
	if x, y, _, fit := aligned(a, b); fit {
		return cmp.Compare(x, y)
	}
	m.stepLong(a, b)
	if a.isInteger() && b.isInteger() {
		return a.asInteger().Cmp(b.asInteger())
	}
	return a.asFraction().Cmp(b.asFraction())
}

// aligned gives two short numbers the same scale.
func aligned(a, b value) (x, y int64, scale int, fit bool) {
	if !a.isShort() || !b.isShort() {
		return 0, 0, 0, false
	}
	scale = max(a.decimals(), b.decimals())
	x, xFits := multiply(a.n, powersOfTen[scale-a.decimals()])
	y, yFits := multiply(b.n, powersOfTen[scale-b.decimals()])
	return x, y, scale, xFits && yFits
}

func multiply(a, b int64) (product int64, fits bool) {
	product = a * b
	return product, a == int64(int32(a)) && b == int64(int32(b)) || b == 0 || product/b == a && (a != math.MinInt64 || b != -1)
}

// calculateShort fails where the result does not fit in a word.
func calculateShort(operator byte, a, b int64) (result int64, fits bool) {
	switch operator {
	case '+':
		return a + b, a+b > a == (b > 0)
	case '-':
		return a - b, a-b < a == (b > 0)
	case '*':
		return multiply(a, b)
	case '/':
		return a / b, b != -1
	}
	return a % b, true
}

func (m *machine) calculate(operator byte, a, b value) value {
	m.step(1)
	switch {
	case a.is(text) || b.is(text):
		m.fault("cannot work out %v %c %v", a, operator, b)
	case operator == '^':
		return m.power(a, m.count(b, "an exponent"))
	case (operator == '/' || operator == '%') && b.isShort() && b.n == 0:
		m.fault("it divides %v by zero", a)
	case a.box == nil && b.box == nil:
		if result, fits := calculateShort(operator, a.n, b.n); fits {
			return value{n: result}
		}
	case operator == '+' || operator == '-':
		if x, y, scale, fit := aligned(a, b); fit {
			if result, fits := calculateShort(operator, x, y); fits {
				return decimalValue(result, scale)
			}
		}
	}
	m.stepLong(a, b)
	if a.isInteger() && b.isInteger() {
		return m.calculateIntegers(operator, a.asInteger(), b.asInteger())
	}
	if operator == '-' && a == (value{}) { // A minus sign is cheap at any size.
		return floatValue(new(big.Rat).Neg(b.asFraction()))
	}
	return m.calculateFractions(operator, m.bounded(a.asFraction()), m.bounded(b.asFraction()))
}

func (m *machine) calculateIntegers(operator byte, a, b *big.Int) value {
	result := new(big.Int)
	switch operator {
	case '+':
		result.Add(a, b)
	case '-':
		result.Sub(a, b)
	case '*':
		m.checkBits(a.BitLen()+b.BitLen()-1, maxIntegerBits)
		result.Mul(a, b)
	case '/':
		result.Quo(a, b)
	default:
		result.Rem(a, b)
	}
	m.checkBits(result.BitLen(), maxIntegerBits)
	return integerValue(result)
}

func (m *machine) calculateFractions(operator byte, a, b *big.Rat) value {
	result := new(big.Rat)
	switch operator {
	case '+':
		result.Add(a, b)
	case '-':
		result.Sub(a, b)
	case '*':
		result.Mul(a, b)
	case '/':
		result.Quo(a, b)
	default:
		m.fault("%% needs integers")
	}
	if min(result.Num().BitLen(), result.Denom().BitLen()) > exactBits {
		result, _ = new(big.Float).SetPrec(exactBits / 2).SetRat(result).Rat(nil)
	}
	return floatValue(m.bounded(result))
}

func (m *machine) bounded(r *big.Rat) *big.Rat {
	m.checkBits(r.Num().BitLen()+r.Denom().BitLen(), maxFloatBits)
	return r
}

func (m *machine) checkBits(bits, most int) {
	if bits > most {
		m.fault("a number has more than %d bits", most)
	}
}

// power multiplies step by step, so that the limits of each product apply.
func (m *machine) power(base value, exponent int64) value {
	result := value{n: 1}
	if !base.isInteger() {
		result = decimalValue(1, 0)
	}
	for ; exponent > 0; exponent /= 2 {
		if exponent%2 == 1 {
			result = m.calculate('*', result, base)
		}
		if exponent > 1 {
			base = m.calculate('*', base, base)
		}
	}
	return result
}
