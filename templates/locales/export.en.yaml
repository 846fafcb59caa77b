export.bank: Download as one zip
export.differences: Other judges would judge the download differently
export.differences_help: "Umpire reads the downloaded package back whole. Other tools read only its standard part, which cannot express:"
