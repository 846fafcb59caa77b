package auth

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"strings"
	"time"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"

	"github.com/umpire-judge/umpire/server/internal/ratelimit"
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

// hash runs hashPassword when a hashing slot is free.
func (s *Service) hash(ctx context.Context, password string) (hash string, err error) {
	err = s.whileHashing(ctx, func() error {
		hash = hashPassword(password)
		return nil
	})
	return hash, err
}

func keyedDigest(key []byte, text string) string {
	mac := hmac.New(sha256.New, key)
	mac.Write([]byte(text))
	return hex.EncodeToString(mac.Sum(nil))
}

// whileHashing runs work when a hashing slot is free.
func (s *Service) whileHashing(ctx context.Context, work func() error) error {
	select {
	case s.hashing <- struct{}{}:
		defer func() { <-s.hashing }()
		return work()
	case <-time.After(maxWaitForHash):
		return &ratelimit.ExceededError{RetryAfter: maxWaitForHash}
	case <-ctx.Done():
		return ctx.Err()
	}
}
