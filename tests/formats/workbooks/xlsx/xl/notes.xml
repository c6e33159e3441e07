<worksheet><sheetData><row><c t="inlineStr"><is><t>Ask the desk first</t></is></c></row></sheetData></worksheet>
