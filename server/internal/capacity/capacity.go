// Package capacity bounds what clients can hold open: connections, streams, downloads, exports and unfinished forms.
// The bounds follow from the limit on descriptors, so that no crowd can take those that the database and the judge need.
package capacity

import "time"

const (
	// The server keeps these descriptors for itself: the database, the broker and the boxes.
	keptDescriptors, keptPerCore = 128, 64
	// maxConnections bounds their memory where descriptors are plenty.
	maxConnections = 32_000
	// HallConnections is what a hall of 1,000 people needs if none of their streams is to be refused.
	HallConnections = 6000

	perAccount = 40
	// perAddress allows for a hall of 1,000 people behind one address.
	perAddress = 1500

	// briefWait lets a burst of forms or downloads pass, which each take a moment.
	briefWait = 2 * time.Second
)

// Limits are one server's.
type Limits struct {
	Connections        int
	Streams, Downloads *Quota
	bodies, bodyBytes  *Quota
	exports            *Quota
}

// New shares out the process's descriptors, on a machine that judges on so many cores.
func New(cores int) *Limits { return share(descriptorLimit(), cores) }

func share(descriptors, cores int) *Limits {
	spare := max(descriptors-keptDescriptors-keptPerCore*cores, descriptors/4)
	// A download has a file open beside its connection.
	downloads := min(spare/8, 2000)
	connections := min(spare-downloads, maxConnections)
	// Together these leave connections for pages, and for the API's feeds, which have quotas of their own.
	return &Limits{
		Connections: connections,
		Streams:     newQuota("open streams", perAccount, perAddress, connections/2, 0),
		Downloads:   newQuota("downloads", perAccount, perAddress, downloads, briefWait),
		bodies:      newQuota("unfinished requests", perAccount, perAddress, min(connections/8, 2000), 0),
		bodyBytes:   newQuota("large requests", 16<<20, 96<<20, 128<<20, briefWait),
		exports:     newQuota("exports", 2, 6, 8, briefWait),
	}
}
