package catalog

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/pack"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// leftOutFile lists the problems that an exported bank lacks.
const leftOutFile = "LEFT-OUT.txt"

// Export lays a stored problem out as a package, with the tags that the site has for it now.
func (c *Catalog) Export(ctx context.Context, problem *problems.Problem) (*pack.Export, error) {
	described, err := c.Described(ctx, problem)
	if err != nil {
		return nil, err
	}
	return pack.NewExport(described)
}

// ExportBank streams a zip with one package zip for each problem, or for those whose ids are given. It takes the version
// in use, or else the newest. A problem that cannot be written stops no other, and leftOut says why.
func (c *Catalog) ExportBank(ctx context.Context, w io.Writer, ids []string) (written int, leftOut []string, err error) {
	records, err := c.store.Problems(ctx, store.Page{Limit: math.MaxInt32})
	if err != nil {
		return 0, nil, err
	}
	if ids = slices.Sorted(slices.Values(ids)); len(ids) > 0 {
		records = slices.DeleteFunc(records, func(record store.Problem) bool {
			_, wanted := slices.BinarySearch(ids, record.ID)
			return !wanted
		})
	}
	archive := zip.NewWriter(w)
	for _, record := range records {
		cause, err := c.exportInto(ctx, archive, record)
		if err != nil {
			return written, leftOut, fmt.Errorf("%s: %w", record.ID, err)
		}
		if cause != "" {
			leftOut = append(leftOut, record.ID+": "+cause)
		} else {
			written++
		}
	}
	if len(leftOut) > 0 {
		list, err := archive.CreateHeader(&zip.FileHeader{Name: leftOutFile, Modified: time.Now()})
		if err == nil {
			_, err = io.WriteString(list, strings.Join(leftOut, "\n")+"\n")
		}
		if err != nil {
			return written, leftOut, err
		}
	}
	return written, leftOut, archive.Close()
}

// exportInto returns a cause if it has written nothing. After an error the archive is of no use.
func (c *Catalog) exportInto(ctx context.Context, archive *zip.Writer, record store.Problem) (cause string, err error) {
	letGo, err := c.blobs.Hold()
	if err != nil {
		return "", err
	}
	defer letGo()
	export, err := c.exportLatest(ctx, record)
	if ctx.Err() != nil {
		return "", ctx.Err()
	} else if err != nil {
		return err.Error(), nil
	}
	// Stored, so that an import can read each package in place.
	target, err := archive.CreateHeader(&zip.FileHeader{Name: record.ID + ".zip", Method: zip.Store, Modified: time.Now()})
	if err != nil {
		return "", err
	}
	return "", export.WriteZip(target)
}

// exportLatest goes past the cache of versions, which a whole bank would flush.
func (c *Catalog) exportLatest(ctx context.Context, record store.Problem) (*pack.Export, error) {
	versionID := record.VersionID
	if versionID == 0 {
		newest, err := c.store.Versions(ctx, record.ID, store.Page{Limit: 1})
		if err != nil {
			return nil, err
		}
		if len(newest) == 0 {
			return nil, errors.New("it has no version yet")
		}
		versionID = newest[0].ID
	}
	content, err := c.store.VersionContent(ctx, versionID)
	if err != nil {
		return nil, err
	}
	for _, file := range content.Files {
		if err := c.blobs.Verify(file); err != nil {
			return nil, err
		}
	}
	problem, err := Decode(content.Definition, c.blobs.Tree(content.Files), false)
	if err != nil {
		return nil, err
	}
	return c.Export(ctx, WithEncoding(problem, c.Encoding()))
}
