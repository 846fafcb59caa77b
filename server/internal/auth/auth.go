// Package auth creates accounts, checks passwords, and keeps sessions and tokens.
package auth

import (
	"context"
	"crypto/rand"
	"runtime"
	"time"

	"github.com/umpire-judge/umpire/server/internal/ratelimit"
	"github.com/umpire-judge/umpire/server/internal/store"
)

const (
	maxConcurrentHashes = 4
	maxWaitForHash      = 30 * time.Second
)

// Service is a site's accounts.
type Service struct {
	store      *store.Store
	deviceKey  []byte
	setupToken string
	// hashing holds a token per running password hash, which bounds the memory and CPU that logins take.
	hashing chan struct{}
	proofs  proofs

	registrations, clientFailures, accountFailures *ratelimit.Limiter
}

func New(ctx context.Context, records *store.Store) (*Service, error) {
	deviceKey, err := records.Secret(ctx, "device")
	if err != nil {
		return nil, err
	}
	return &Service{
		store:           records,
		deviceKey:       deviceKey,
		setupToken:      rand.Text(),
		hashing:         make(chan struct{}, min(runtime.NumCPU(), maxConcurrentHashes)),
		proofs:          proofs{byUser: map[int64]*proof{}},
		registrations:   ratelimit.New(500, time.Second),
		clientFailures:  ratelimit.New(10, 30*time.Second),
		accountFailures: ratelimit.New(100, 10*time.Second),
	}, nil
}
