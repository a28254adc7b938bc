# Marks a program's --help up for help2man: headings as sections, examples as lines of their own.
/^Examples:/,$ s/^  \([^ ]\)/  $ \1/
s/^\([A-Z][A-Za-z -]\{1,24\}\)$/*\1*/
