#!/bin/sh
# Writes the first inputs for fuzz_art.c into the folder given.
set -eu
cd "$1"
cat >plain.svg <<'SVG'
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10"><defs>
<symbol id="a"><path d="m0 0h5v5q1 1 2 2c1 1 2 2 0 3L1 1z"/></symbol>
<clipPath id="c"><circle cx="5" cy="5" r="4"/></clipPath></defs>
<g clip-path="url(#c)" style="fill:rgb(10%,20%,30%);stroke:#f80;stroke-width:.1;stroke-linecap:round">
<use href="#a" x="1" y="2"/><rect width="9" height=".1" transform="rotate(5) matrix(1,0,0,1,2,2)"/></g></svg>
SVG
rsvg-convert -w 12 plain.svg >clear.png
rsvg-convert -f pdf plain.svg >cairo.pdf
for device in png256 pnggray jpeg jpegcmyk; do
    gs -q -sDEVICE=$device -g9x9 -o $device -c '1 0 0 setrgbcolor 0 0 5 5 rectfill showpage'
done
# libqpdf finds the objects without a table of them, so the fuzzer is free to change their lengths.
cat >own.pdf <<'PDF'
%PDF-1.6
1 0 obj << /Type /Catalog /Pages 2 0 R /OCProperties << /D << /OFF [7 0 R] >> >> >> endobj
2 0 obj << /Type /Pages /Kids [3 0 R] /Count 1 /MediaBox [0 0 432 648] /Rotate 90 >> endobj
3 0 obj << /Type /Page /Parent 2 0 R /Contents [4 0 R] /Resources <<
/XObject << /A 5 0 R /I 6 0 R /J 9 0 R >> /Properties << /L 7 0 R /M << /Type /OCMD /VE [/Not 7 0 R] >> >>
/Pattern << /P 5 0 R >> /ExtGState << /G << /LW 2 /ca 1 /TR /Identity >> >> /ColorSpace << /C [/ICCBased 8 0 R] >>
/Font << /F << /DescendantFonts [<< /W [1 [500] 3 9 600] >>] >> >>
/Shading << /S << /ColorSpace /DeviceRGB /Function << /FunctionType 3 /Functions [<< /FunctionType 2 /C0 [1 0 0] >>] >> >> >> >> >> endobj
4 0 obj << >> stream
q /G gs /C cs 1 0 0 sc /OC /L BDC 9 9 9 9 re f EMC /OC /M BDC /A Do EMC /I Do /J Do /S sh /Pattern cs /P scn
BT /F 9 Tf 1 0 0 1 9 9 Tm [(a\101) 9 <41>] TJ ET BI /W 1 /H 1 /CS /G /BPC 8 ID 0 EI Q
endstream endobj
5 0 obj << /Subtype /Form /BBox [0 0 9 9] /Matrix [1 0 0 1 0 0] >> stream
0 1 0 0 K 0 0 m 9 9 l S /I Do
endstream endobj
6 0 obj << /Subtype /Image /Width 1 /Height 1 /BitsPerComponent 16 /ColorSpace /DeviceCMYK /Decode [1 0]
/Filter [/ASCIIHexDecode /RunLengthDecode] >> stream
F90080>
endstream endobj
7 0 obj << /Type /OCG >> endobj
8 0 obj << /N 3 >> endobj
9 0 obj << /Subtype /Image /Width 1 /Height 1 /BitsPerComponent 8 /ColorSpace [/Indexed /DeviceRGB 0 <0000FF>]
/Filter [/ASCIIHexDecode /FlateDecode] /DecodeParms [null << /Columns 1 >>] >> stream
789c63000000010001>
endstream endobj
trailer << /Root 1 0 R >>
PDF
