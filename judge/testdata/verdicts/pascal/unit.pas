// CE
unit main; interface implementation end.
