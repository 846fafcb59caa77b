//go:build !unix

package capacity

import "math"

func descriptorLimit() int { return math.MaxInt32 }
