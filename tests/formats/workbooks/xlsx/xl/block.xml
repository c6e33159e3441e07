<worksheet><sheetData>
<row r="1"><c r="B1" s="1"><v>45357</v></c></row>
<row r="2"><c r="B2"><v>4</v></c><c r="C2"><v>5</v></c><c r="D2"><v>9</v></c><c r="H2"><v>3</v></c></row>
<row r="3"><c r="E3"><v>3</v></c><c r="J3"><v>2</v></c></row>
<row r="4"><c r="C4"><v>2</v></c><c r="D4"><v>3</v></c><c r="G4"><v>1</v></c><c r="J4"><v>6</v></c></row>
<row r="5"><c r="D5"><v>8</v></c><c r="E5"><v>7</v></c><c r="I5"><v>9</v></c><c r="J5"><v>3</v></c></row>
<row r="6"><c r="D6"><v>2</v></c><c r="E6"><v>1</v></c><c r="G6"><v>5</v></c><c r="H6"><v>6</v></c></row>
<row r="7"><c r="B7"><v>6</v></c><c r="C7"><v>1</v></c><c r="G7"><v>3</v></c><c r="H7"><v>4</v></c></row>
<row r="8"><c r="B8"><v>3</v></c><c r="E8"><v>6</v></c><c r="H8"><v>2</v></c><c r="I8"><v>1</v></c></row>
<row r="9"><c r="B9"><v>2</v></c><c r="G9"><v>4</v></c></row>
<row r="10"><c r="D10"><v>4</v></c><c r="H10"><v>7</v></c><c r="I10"><v>6</v></c><c r="J10"><v>9</v></c></row>
</sheetData></worksheet>
