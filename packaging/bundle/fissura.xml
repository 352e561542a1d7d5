<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-fissura-project">
    <comment>Fissura project</comment>
    <comment xml:lang="de">Fissura-Projekt</comment>
    <comment xml:lang="zh_CN">Fissura 项目</comment>
    <icon name="fissura"/>
    <glob pattern="*.fissura"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="Fiss"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
