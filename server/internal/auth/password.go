package auth

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"strings"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"
)

// Argon2id's cost. A hash records its own, so these can be raised.
var hashMemoryKiB, hashPasses uint32 = 19 << 10, 2

// HashCheaplyForTests makes new hashes weak and quick. Call it while the test's package is initialized.
func HashCheaplyForTests() { hashMemoryKiB, hashPasses = 8, 1 }

const (
	hashLength = 32
	costFormat = "m=%d,t=%d,p=1"
)

var encoding = base64.RawStdEncoding

func derive(password string, salt []byte, memoryKiB, passes uint32) string {
	key := argon2.IDKey([]byte(norm.NFC.String(password)), salt, passes, memoryKiB, 1, hashLength)
	cost := fmt.Sprintf(costFormat, memoryKiB, passes)
	return "$argon2id$v=19$" + cost + "$" + encoding.EncodeToString(salt) + "$" + encoding.EncodeToString(key)
}

func hashPassword(password string) string {
	salt := make([]byte, 16)
	_, _ = rand.Read(salt)
	return derive(password, salt, hashMemoryKiB, hashPasses)
}

// passwordMatches takes as long for a missing hash as for a real one.
func passwordMatches(password, hash string) bool {
	parts := strings.Split(hash, "$")
	if len(parts) != 6 {
		hashPassword(password)
		return false
	}
	var memoryKiB, passes uint32
	if _, err := fmt.Sscanf(parts[3], costFormat, &memoryKiB, &passes); err != nil || passes == 0 {
		return false
	}
	salt, err := encoding.DecodeString(parts[4])
	return err == nil && equal(derive(password, salt, memoryKiB, passes), hash)
}

func equal(a, b string) bool { return subtle.ConstantTimeCompare([]byte(a), []byte(b)) == 1 }
