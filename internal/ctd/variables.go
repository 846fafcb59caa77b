package ctd

import (
	"iter"
	"slices"
	"strings"
)

// These are what the parts of a variable cost at most, in bytes, with the slack of a growing map.
const (
	valueBytes = 16
	entryBytes = 64
	rowBytes   = 32 + entryBytes
	// maxIndexBytes allows an index of about 1,000 digits.
	maxIndexBytes = 512
)

// name is a variable as a whole.
type name struct {
	text string
	slot int
}

// reference is a variable with its indexes, if any.
type reference struct {
	name
	indexes []expression
}

// cell says where a variable has a value. The row's key encodes every index but the last.
type cell struct {
	row    []byte
	column int64
}

// variable holds a plain value in the one cell of plain, and an array's in rows.
type variable struct {
	plain row
	rows  map[string]*row
	count int
	// occurrences counts the values by their keys, once INARRAY has asked.
	occurrences map[string]int
	// mostKeys is the greatest length that occurrences has had, since a map does not shrink.
	mostKeys int
	bytes    int
}

// row keeps the values that were stored in order in dense, where a gap is undefined.
type row struct {
	dense  []value
	sparse map[int64]value
}

func (r *row) get(column int64) value {
	if r == nil {
		return undefined
	}
	if column >= 0 && column < int64(len(r.dense)) && r.dense[column] != undefined {
		return r.dense[column]
	}
	if found, there := r.sparse[column]; there {
		return found
	}
	return undefined
}

// locate evaluates the indexes. The cell is valid until the machine evaluates others.
func (r *reference) locate(m *machine) (at cell) {
	m.step(1 + len(r.indexes))
	start := len(m.keys)
	for i, evaluate := range r.indexes {
		switch index := evaluate(m); {
		case index.is(smallInteger) && i == len(r.indexes)-1:
			at.column = index.n
		case !index.isInteger() || index.size() > maxIndexBytes:
			m.fault("%v cannot be an index of %s", index, r.text)
		default:
			// A long last index joins the key, and a mark tells that from a key with the column 0.
			if m.keys = index.appendKey(m.keys); i == len(r.indexes)-1 {
				m.keys = append(m.keys, '.')
			}
		}
	}
	at.row, m.keys = m.keys[start:], m.keys[:start]
	return at
}

func (r *reference) load(m *machine) value {
	at, v := r.locate(m), &m.variables[r.slot]
	holder := &v.plain
	if len(r.indexes) > 0 {
		holder = v.rows[string(at.row)]
	}
	found := holder.get(at.column)
	if found == undefined {
		m.fault("%s is not defined", r.describe(m))
	}
	return found
}

func (r *reference) describe(m *machine) string {
	var indexes []string
	for _, evaluate := range r.indexes {
		indexes = append(indexes, evaluate(m).String())
	}
	if len(indexes) == 0 {
		return abridged(r.text)
	}
	return abridged(r.text + "[" + strings.Join(indexes, ",") + "]")
}

// store does nothing for a nil reference, which is that of a command that names no variable.
func (r *reference) store(m *machine, stored value) {
	if r == nil {
		return
	}
	at, v := r.locate(m), &m.variables[r.slot]
	holder := &v.plain
	if len(r.indexes) > 0 {
		holder = v.row(m, at.row)
	}
	old := holder.get(at.column)
	if old == undefined {
		v.count++
	}
	v.charge(m, stored.size()-old.size())
	v.put(m, holder, at.column, stored)
	if v.occurrences != nil {
		v.tally(m, old, -1)
		v.tally(m, stored, 1)
	}
}

func (v *variable) charge(m *machine, bytes int) {
	m.charge(bytes)
	v.bytes += bytes
}

func (v *variable) unset(m *machine) {
	m.charge(-v.bytes)
	*v = variable{}
}

func (v *variable) row(m *machine, key []byte) *row {
	found := v.rows[string(key)]
	if found == nil {
		if v.rows == nil {
			v.rows = map[string]*row{}
		}
		v.charge(m, rowBytes+len(key))
		found = &row{}
		v.rows[string(key)] = found
	}
	return found
}

func (v *variable) put(m *machine, r *row, column int64, stored value) {
	if _, there := r.sparse[column]; there {
		r.sparse[column] = stored
		return
	}
	if column < 0 || column > int64(len(r.dense))+1 {
		if r.sparse == nil {
			v.charge(m, 4*entryBytes)
			r.sparse = map[int64]value{}
		}
		v.charge(m, entryBytes)
		r.sparse[column] = stored
		return
	}
	for int64(len(r.dense)) <= column {
		if had := cap(r.dense); len(r.dense) == had {
			// While it is copied, the row is there twice.
			room := had + had/2 + 2
			v.charge(m, room*valueBytes)
			r.dense = append(make([]value, 0, room), r.dense...)
			v.charge(m, -had*valueBytes)
		}
		r.dense = append(r.dense, undefined)
	}
	r.dense[column] = stored
}

// cells yields every value, with a function that finds the same cell of another variable.
func (v *variable) cells(m *machine) iter.Seq2[value, func(*variable) value] {
	return func(yield func(value, func(*variable) value) bool) {
		if plain := v.plain.get(0); plain != undefined && !yield(plain, func(other *variable) value { return other.plain.get(0) }) {
			return
		}
		var key string
		var column int64
		same := func(other *variable) value { return other.rows[key].get(column) }
		visit := func(at int64, found value) bool {
			m.step(2 + len(key)/64)
			column = at
			return found == undefined || yield(found, same)
		}
		for rowKey, r := range v.rows {
			key = rowKey
			for at, found := range r.dense {
				if !visit(int64(at), found) {
					return
				}
			}
			for at, found := range r.sparse {
				if !visit(at, found) {
					return
				}
			}
		}
	}
}

// keyOf appends a value's key. It makes sure that there is room, since a key holds a copy of a string.
func (m *machine) keyOf(key []byte, v value) []byte {
	bytes := v.size()
	if v.is(text) {
		bytes += len(v.text)
	}
	m.step(2 + bytes/16)
	m.charge(2 * (len(key) + bytes))
	m.charge(-2 * (len(key) + bytes))
	return v.appendKey(key)
}

func (v *variable) tally(m *machine, counted value, change int) {
	if counted == undefined {
		return
	}
	key := string(m.keyOf(nil, counted))
	if _, known := v.occurrences[key]; !known {
		if v.charge(m, len(key)); len(v.occurrences) == v.mostKeys {
			v.charge(m, entryBytes)
			v.mostKeys++
		}
	}
	if v.occurrences[key] += change; v.occurrences[key] == 0 {
		delete(v.occurrences, key)
		v.charge(m, -len(key))
	}
}

func (v *variable) contains(m *machine, wanted value) bool {
	if v.occurrences == nil {
		v.occurrences = map[string]int{}
		for found := range v.cells(m) {
			v.tally(m, found, 1)
		}
	}
	return v.occurrences[string(m.keyOf(nil, wanted))] > 0
}

func (m *machine) defined(n name) *variable {
	if m.variables[n.slot].count == 0 {
		m.fault("%s is not defined", abridged(n.text))
	}
	return &m.variables[n.slot]
}

// unique reports whether the variables have the same indexes, and no two of those give the same values.
func (m *machine) unique(names []name) bool {
	m.step(len(names))
	first := m.defined(names[0])
	if slices.ContainsFunc(names, func(other name) bool { return m.defined(other).count != first.count }) {
		return false
	}
	scratch := variable{}
	defer scratch.unset(m)
	scratch.charge(m, first.count*entryBytes)
	seen, tuple := make(map[string]struct{}, first.count), make([]value, len(names))
	var key []byte
	for _, same := range first.cells(m) {
		key = key[:0]
		for i, other := range names {
			if tuple[i] = same(&m.variables[other.slot]); tuple[i] == undefined {
				return false
			}
			key = m.keyOf(key, tuple[i])
		}
		scratch.charge(m, len(key))
		before := len(seen)
		if seen[string(key)] = struct{}{}; len(seen) == before {
			m.repeated = tuple[:min(len(tuple), 8)]
			return false
		}
	}
	return true
}
