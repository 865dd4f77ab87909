<?xml version="1.0" encoding="UTF-8"?>
<customization>
<rule pattern="{all}" style="foreground=blue"/>
</customization>
