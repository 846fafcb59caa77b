package load

import "slices"

// format is one judge's way of laying out a problem.
type format struct {
	id string
	// fits reports whether the files are in this format.
	fits func(*loader) bool
	// steps fill in the problem, in order, until one refuses it.
	steps func(*loader) []func()
}

// formats are tried in order. A package comes first, since it may still hold the files that it was converted from.
var formats = []format{
	{"package", (*loader).hasExtras, extrasSteps},
	{"package", func(l *loader) bool { return l.isPackage() && l.isFolder("data") }, packageSteps},
	{"fps", (*loader).isFPS, fpsSteps},
	{"polygon", (*loader).isPolygon, polygonSteps},
	{"hydro", (*loader).isHydro, hydroSteps},
	{"cms", (*loader).isCMS, cmsSteps},
	{"package", (*loader).isPackage, packageSteps},
	{"plain", func(*loader) bool { return true }, plainSteps},
}

func (l *loader) format() format {
	return formats[slices.IndexFunc(formats, func(f format) bool { return f.fits(l) })]
}

func packageSteps(l *loader) []func() {
	return []func(){
		l.refuseForeign, l.readINI, l.readMetadata, l.dropIgnoredNames, l.readLimits, l.substituteConstants, l.readChecker,
		l.readValidators, l.readTests, l.readGroups, l.readSolutions, l.readIncludes, l.readAttachments,
		l.checkSpecialPrograms, l.readStatements,
	}
}

func plainSteps(l *loader) []func() {
	return []func(){
		l.refuseForeign, l.readINI, l.readMetadata, l.readPlainTests, l.readPlainLimits, l.readPlainChecker,
		l.checkSpecialPrograms, l.readStatements,
	}
}
