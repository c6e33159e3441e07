<x:worksheet><x:sheetData>
<x:row r="1"><x:c r="A1" t="s"><x:v>4</x:v></x:c></x:row>
<x:row r="3"><x:c r="B3" t="s"><x:v>0</x:v></x:c><x:c t="s"><x:v>1</x:v></x:c><x:c t="s"><x:v>2</x:v></x:c></x:row>
<x:row r="4"><x:c r="B4" s="1"><x:v>45355.25</x:v></x:c><x:c r="C4" s="2"><x:f>C3+1</x:f><x:v>20412</x:v></x:c><x:c r="D4" t="s"><x:v>3</x:v></x:c></x:row>
<x:row><x:c r="B5"><x:v>45356</x:v></x:c><x:c r="D5" t="inlineStr"><x:is><x:t>.5....7.69..7..1.3.8..14.9.1...76...6.......1...39...8.9.18..6.7.4..3..58.5....3.</x:t></x:is></x:c></x:row>
</x:sheetData></x:worksheet>
