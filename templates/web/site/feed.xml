<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="{language}">
<id>{id}</id>
<title>{title}</title>
<author><name>{title}</name></author>
<updated>{time}</updated>
<link rel="alternate" type="text/html" href="{url}"/>
<link rel="self" type="application/atom+xml" href="{site}feed.xml"/>
{entries}</feed>
