<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-translated by a language model. No native speaker has reviewed it. -->
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>CoreMessages</name>
    <message>
        <source>%1 adjoining tiles in %2 are read as one mosaic, %3</source>
        <translation>%2 中的 %1 个相邻分幅按一幅镶嵌图读取，即 %3</translation>
    </message>
    <message>
        <source>%1 has no complete result</source>
        <translation>%1 没有完整的检测结果</translation>
    </message>
    <message>
        <source>%1 is missing or has changed; its result is of the file as it was</source>
        <translation>%1 已丢失或已更改；其结果对应更改前的文件</translation>
    </message>
    <message>
        <source>%1 is the same as %2, and counts once</source>
        <translation>%1 与 %2 相同，只计一次</translation>
    </message>
    <message>
        <source>%1 more images are unfinished, missing or changed</source>
        <translation>另有 %1 张影像未完成、已丢失或已更改</translation>
    </message>
    <message>
        <source>GeoJSON is in longitude and latitude, which a local site grid lacks. Export a GeoPackage or a DXF</source>
        <translation>GeoJSON 使用经纬度，而本地独立坐标系没有经纬度。请导出 GeoPackage 或 DXF</translation>
    </message>
    <message>
        <source>The findings of images with no place on the map have no geometry: %1 of %2 images</source>
        <translation>无法定位的影像中的病害没有几何图形：%2 张影像中有 %1 张</translation>
    </message>
    <message>
        <source>a height gives it no scale, because it states no focal length</source>
        <translation>影像未记录焦距，无法由航高得出比例尺</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>cannot be written</source>
        <translation>无法写入</translation>
    </message>
    <message>
        <source>detection has not finished</source>
        <translation>检测尚未完成</translation>
    </message>
    <message>
        <source>elevation models</source>
        <translation>高程模型</translation>
    </message>
    <message>
        <source>folders that cannot be read</source>
        <translation>无法读取的文件夹</translation>
    </message>
    <message>
        <source>images in a format that Fissura does not read</source>
        <translation>Fissura 无法读取其格式的影像</translation>
    </message>
    <message>
        <source>it has a %1 tile on the same ground. Give both the same role, or choose another tile</source>
        <translation>该影像在同一位置已有另一用途（%1）的图块。请为两者指定相同用途，或另选图块</translation>
    </message>
    <message>
        <source>it has no place on the map for a road to lie on. Draw the road&apos;s direction, and exclude what is not road</source>
        <translation>该影像无法定位，不能叠加道路。请绘制道路方向，并屏蔽非道路区域</translation>
    </message>
    <message>
        <source>it is %1×%2 pixels, but %3 is %4×%5</source>
        <translation>该文件为 %1×%2 像素，而 %3 为 %4×%5</translation>
    </message>
    <message>
        <source>it misses the imagery, by about %1 km. Is its coordinate system right?</source>
        <translation>其位置与影像相距约 %1 km。坐标系是否正确？</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>已略过</translation>
    </message>
    <message>
        <source>no image has a complete result yet</source>
        <translation>尚无影像有完整的检测结果</translation>
    </message>
    <message>
        <source>no image has a place on the map for it to lie on. That takes a georeference, or a photo&apos;s position, heading and scale</source>
        <translation>没有可定位的影像可供叠加。定位需要地理参考，或照片的位置、朝向和比例尺</translation>
    </message>
    <message>
        <source>no image has a place on the map. That takes a georeference, or a photo&apos;s position, heading and scale</source>
        <translation>没有可定位的影像。定位需要地理参考，或照片的位置、朝向和比例尺</translation>
    </message>
    <message>
        <source>not GeoJSON, a GeoPackage, a Shapefile or KML</source>
        <translation>不是 GeoJSON、GeoPackage、Shapefile 或 KML</translation>
    </message>
    <message>
        <source>not a Fissura project</source>
        <translation>不是 Fissura 项目</translation>
    </message>
    <message>
        <source>not an image in a format that Fissura reads (%1)</source>
        <translation>不是 Fissura 支持的影像格式（%1）</translation>
    </message>
    <message>
        <source>objects of unknown classes are left out</source>
        <translation>已略过未知类别的对象</translation>
    </message>
    <message>
        <source>the file has changed since it was added to the project</source>
        <translation>文件在加入项目后已被更改</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>the image is damaged</source>
        <translation>影像已损坏</translation>
    </message>
    <message>
        <source>the image is damaged or cut short</source>
        <translation>影像已损坏或不完整</translation>
    </message>
    <message>
        <source>the project has no finished training tiles</source>
        <translation>项目中没有已完成的训练图块</translation>
    </message>
    <message>
        <source>the project has no sections. Give it a road, or the client&apos;s polygons</source>
        <translation>项目中没有路段。请绘制道路，或导入委托方的多边形</translation>
    </message>
    <message>
        <source>the project&apos;s road or sections came from this file, and an export may not replace it</source>
        <translation>项目的道路或路段来自此文件，导出不得覆盖它</translation>
    </message>
    <message>
        <source>there are no images in this folder</source>
        <translation>此文件夹中没有影像</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>there is no such project</source>
        <translation>项目不存在</translation>
    </message>
    <message>
        <source>there is not enough free memory to run the network</source>
        <translation>可用内存不足，无法运行网络</translation>
    </message>
    <message>
        <source>thermal or multispectral frames</source>
        <translation>热成像或多光谱影像</translation>
    </message>
    <message>
        <source>this is the project or one of its images, and an export may not replace it</source>
        <translation>这是项目文件或其中的影像，导出时不能覆盖</translation>
    </message>
    <message>
        <source>tiles of a mosaic that is also there whole</source>
        <translation>已有完整镶嵌图的分幅</translation>
    </message>
    <message>
        <source>web tiles, textures and working files of a mosaic</source>
        <translation>镶嵌图的网络瓦片、纹理和工作文件</translation>
    </message>
    <message>
        <source>wide frames of shots that a finer camera also took</source>
        <translation>已有更高分辨率相机同时拍摄的广角影像</translation>
    </message>
</context>
<context>
    <name>Demo</name>
    <message>
        <source>A synthetic two-lane road</source>
        <translation>合成的双车道公路</translation>
    </message>
    <message>
        <source>Demo survey</source>
        <translation>演示航测</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source> cm</source>
        <translation> cm</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source> sections.csv</source>
        <translation> 路段.csv</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Fissura %1&lt;/h3&gt;&lt;p&gt;Finds, measures and reports road cracks in drone imagery.&lt;/p&gt;&lt;p&gt;The program is under the MIT licence. The models&apos; cards give the terms of their training data.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Fissura %1&lt;/h3&gt;&lt;p&gt;在无人机影像中检测、测量路面裂缝并生成报告。&lt;/p&gt;&lt;p&gt;本程序采用 MIT 许可证。训练数据的使用条款见各模型卡。&lt;/p&gt;&lt;p&gt;中文文本为机器翻译。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>About Fissura</source>
        <translation>关于 Fissura</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>检测框</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>CSV (*.csv);;GeoPackage (*.gpkg);;GeoJSON (*.geojson);;DXF (*.dxf)</source>
        <translation>CSV (*.csv);;GeoPackage (*.gpkg);;GeoJSON (*.geojson);;DXF (*.dxf)</translation>
    </message>
    <message>
        <source>Choose Images</source>
        <translation>选择影像</translation>
    </message>
    <message>
        <source>Choose Model</source>
        <translation>选择模型</translation>
    </message>
    <message>
        <source>Choose a Folder of Images</source>
        <translation>选择影像文件夹</translation>
    </message>
    <message>
        <source>Crack masks</source>
        <translation>裂缝掩膜</translation>
    </message>
    <message>
        <source>Cracks rejected: %L1</source>
        <translation>已排除的裂缝：%L1</translation>
    </message>
    <message>
        <source>Export Dataset</source>
        <translation>导出数据集</translation>
    </message>
    <message>
        <source>Export Findings</source>
        <translation>导出病害</translation>
    </message>
    <message>
        <source>Export Into</source>
        <translation>导出到</translation>
    </message>
    <message>
        <source>Export Sections</source>
        <translation>导出路段</translation>
    </message>
    <message>
        <source>Fissura projects (*.fissura)</source>
        <translation>Fissura 项目 (*.fissura)</translation>
    </message>
    <message>
        <source>Fissura projects (*.fissura);;All files (*)</source>
        <translation>Fissura 项目 (*.fissura);;所有文件 (*)</translation>
    </message>
    <message>
        <source>For</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Image and mask folders</source>
        <translation>影像和掩膜文件夹</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>影像 (%1)</translation>
    </message>
    <message>
        <source>Import Dataset</source>
        <translation>导入数据集</translation>
    </message>
    <message>
        <source>Models (*.safetensors)</source>
        <translation>模型 (*.safetensors)</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>新建项目</translation>
    </message>
    <message>
        <source>Only the finished tiles</source>
        <translation>仅限已完成的图块</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>Pascal VOC (boxes only)</source>
        <translation>Pascal VOC（仅检测框）</translation>
    </message>
    <message>
        <source>Reject Short Cracks</source>
        <translation>排除短裂缝</translation>
    </message>
    <message>
        <source>Reject every pending crack of this image that is shorter than:</source>
        <translation>排除此影像中短于以下长度的所有待复核裂缝：</translation>
    </message>
    <message>
        <source>Remove Images</source>
        <translation>移除影像</translation>
    </message>
    <message>
        <source>Remove the selected images (%L1) from the project, with their findings and your edits to them? This cannot be undone. The image files stay where they are.</source>
        <translation>要从项目中移除所选的 %L1 张影像及其病害和您的修改吗？此操作无法撤销。影像文件仍保留在原处。</translation>
    </message>
    <message>
        <source>Survey</source>
        <translation>航测</translation>
    </message>
    <message>
        <source>The model that ships</source>
        <translation>内置模型</translation>
    </message>
    <message>
        <source>The project keeps a copy of its models, and detects with them from now on.</source>
        <translation>项目会保存模型的副本，此后用它们进行检测。</translation>
    </message>
    <message>
        <source>The side of new training tiles. Boxes learn best from tiles of 4 m or more.</source>
        <translation>新训练图块的边长。图块不小于 4 m 时，检测框的学习效果最好。</translation>
    </message>
    <message>
        <source>Tile Size</source>
        <translation>图块大小</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Where Is %1?</source>
        <translation>%1 在哪里？</translation>
    </message>
    <message>
        <source>Writes the masks and boxes into a folder, with their images.</source>
        <translation>将掩膜、检测框及其影像写入一个文件夹。</translation>
    </message>
    <message>
        <source>YOLO (boxes only)</source>
        <translation>YOLO（仅检测框）</translation>
    </message>
</context>
<context>
    <name>LearningCharts</name>
    <message>
        <source>Accuracy on the training batches, %</source>
        <translation>训练批次准确率，%</translation>
    </message>
    <message>
        <source>IoU %L1</source>
        <translation>IoU %L1</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Precision, %</source>
        <translation>精确率，%</translation>
    </message>
    <message>
        <source>Recall, %</source>
        <translation>召回率，%</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步数</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1: no font is installed for it</source>
        <translation>%1：未安装所需字体</translation>
    </message>
    <message>
        <source>&amp;About Fissura</source>
        <translation>关于 Fissura(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Accept</source>
        <translation>确认(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Actual Pixels</source>
        <translation>实际像素(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Bare Image	Hold H</source>
        <translation>仅显示影像(&amp;B)	按住 H</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>画笔(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Close Project</source>
        <translation>关闭项目(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Contact Sheet</source>
        <translation>缩略图总览(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Detect</source>
        <translation>检测(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>橡皮擦(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Export Findings…</source>
        <translation>导出病害(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Fine-Tune…</source>
        <translation>微调(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Fit Image</source>
        <translation>适应窗口(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Import Road…</source>
        <translation>导入道路(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Join Cracks</source>
        <translation>连接裂缝(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>学习(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Leave Tile</source>
        <translation>离开图块(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>新建项目(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Next Finding</source>
        <translation>下一处病害(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Next Image</source>
        <translation>下一张影像(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation>打开项目(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Previous Finding</source>
        <translation>上一处病害(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Previous Image</source>
        <translation>上一张影像(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做(&amp;R) %1</translation>
    </message>
    <message>
        <source>&amp;Reject</source>
        <translation>排除(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Remove Road</source>
        <translation>移除道路(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>复核(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Ruler</source>
        <translation>标尺(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Site</source>
        <translation>现场(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Split Crack</source>
        <translation>分割裂缝(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Thorough, and Much Slower</source>
        <translation>精细检测（慢得多）(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Trace Crack</source>
        <translation>追踪裂缝(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销(&amp;U) %1</translation>
    </message>
    <message>
        <source>&amp;Unfinish Tile</source>
        <translation>取消完成图块(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Worst First</source>
        <translation>最严重的优先(&amp;W)</translation>
    </message>
    <message>
        <source>Add &amp;Folder…</source>
        <translation>添加文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Add &amp;Images…</source>
        <translation>添加影像(&amp;I)…</translation>
    </message>
    <message>
        <source>Bo&amp;x</source>
        <translation>检测框(&amp;X)</translation>
    </message>
    <message>
        <source>Choose &amp;Model…</source>
        <translation>选择模型(&amp;M)…</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Detect A&amp;gain</source>
        <translation>重新检测(&amp;G)</translation>
    </message>
    <message>
        <source>Detect A&amp;ll</source>
        <translation>全部检测(&amp;L)</translation>
    </message>
    <message>
        <source>Detect in &amp;Area</source>
        <translation>区域检测(&amp;A)</translation>
    </message>
    <message>
        <source>Dra&amp;w Road</source>
        <translation>绘制道路(&amp;W)</translation>
    </message>
    <message>
        <source>Ex&amp;clude</source>
        <translation>屏蔽区域(&amp;C)</translation>
    </message>
    <message>
        <source>Export &amp;Accepted Only</source>
        <translation>仅导出已确认的病害(&amp;A)</translation>
    </message>
    <message>
        <source>Export &amp;Sections…</source>
        <translation>导出路段(&amp;S)…</translation>
    </message>
    <message>
        <source>Export Mas&amp;ks or Dataset…</source>
        <translation>导出掩膜或数据集(&amp;K)…</translation>
    </message>
    <message>
        <source>Find &amp;Boxes Too</source>
        <translation>同时生成检测框(&amp;B)</translation>
    </message>
    <message>
        <source>Find &amp;Missing Images…</source>
        <translation>查找丢失的影像(&amp;M)…</translation>
    </message>
    <message>
        <source>Finish Tile for &amp;Training</source>
        <translation>完成图块，用于训练(&amp;T)</translation>
    </message>
    <message>
        <source>Finish Tile for &amp;Validation</source>
        <translation>完成图块，用于验证(&amp;V)</translation>
    </message>
    <message>
        <source>Import &amp;Dataset…</source>
        <translation>导入数据集(&amp;D)…</translation>
    </message>
    <message>
        <source>Import S&amp;ections…</source>
        <translation>导入路段(&amp;E)…</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>语言 / Language(&amp;G)</translation>
    </message>
    <message>
        <source>Lar&amp;ger Brush</source>
        <translation>增大画笔(&amp;G)</translation>
    </message>
    <message>
        <source>Lass&amp;o Erase</source>
        <translation>套索擦除(&amp;O)</translation>
    </message>
    <message>
        <source>Most &amp;Doubtful First</source>
        <translation>最不确定的优先(&amp;D)</translation>
    </message>
    <message>
        <source>Next Box &amp;Class</source>
        <translation>切换检测框类别(&amp;C)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Outline a &amp;Distress</source>
        <translation>勾画病害范围(&amp;D)</translation>
    </message>
    <message>
        <source>Pane&amp;ls</source>
        <translation>面板(&amp;L)</translation>
    </message>
    <message>
        <source>Previe&amp;w Preprocessing…</source>
        <translation>预览预处理(&amp;W)…</translation>
    </message>
    <message>
        <source>Re&amp;link Image…</source>
        <translation>重新链接影像(&amp;L)…</translation>
    </message>
    <message>
        <source>Re&amp;port…</source>
        <translation>报告(&amp;P)…</translation>
    </message>
    <message>
        <source>Reject &amp;Short Cracks…</source>
        <translation>排除短裂缝(&amp;S)…</translation>
    </message>
    <message>
        <source>Remo&amp;ve Images…</source>
        <translation>移除影像(&amp;V)…</translation>
    </message>
    <message>
        <source>Remove I&amp;mported Sections</source>
        <translation>移除导入的路段(&amp;M)</translation>
    </message>
    <message>
        <source>Road &amp;Direction…</source>
        <translation>道路方向(&amp;D)…</translation>
    </message>
    <message>
        <source>S&amp;maller Brush</source>
        <translation>减小画笔(&amp;M)</translation>
    </message>
    <message>
        <source>Se&amp;lect</source>
        <translation>选择(&amp;L)</translation>
    </message>
    <message>
        <source>Select &amp;All Listed</source>
        <translation>全选所列病害(&amp;A)</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>取消选择(&amp;N)</translation>
    </message>
    <message>
        <source>Set &amp;Scale…</source>
        <translation>设置比例尺(&amp;S)…</translation>
    </message>
    <message>
        <source>Set Sensitivity</source>
        <translation>设置灵敏度</translation>
    </message>
    <message>
        <source>Suggest the &amp;Next Tile</source>
        <translation>推荐下一个图块(&amp;N)</translation>
    </message>
    <message>
        <source>Surface and R&amp;ating…</source>
        <translation>路面类型与分级(&amp;A)…</translation>
    </message>
    <message>
        <source>Survey &amp;Map</source>
        <translation>航测地图(&amp;M)</translation>
    </message>
    <message>
        <source>Tile &amp;Size…</source>
        <translation>图块大小(&amp;S)…</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Tra&amp;ining Tiles</source>
        <translation>训练图块(&amp;I)</translation>
    </message>
    <message>
        <source>Try the &amp;Demo</source>
        <translation>试用演示(&amp;D)</translation>
    </message>
    <message>
        <source>Use This Sensitivity for &amp;Every Image</source>
        <translation>将此灵敏度用于所有影像(&amp;E)</translation>
    </message>
    <message>
        <source>Width and Chai&amp;nage…</source>
        <translation>路宽与桩号(&amp;N)…</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
</context>
<context>
    <name>Quantities</name>
    <message>
        <source>%1 in</source>
        <translation>%1 in</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>%1%2+%3</source>
        <extracomment>A chainage: its sign, the kilometres and the metres.</extracomment>
        <translation>%1K%2+%3</translation>
    </message>
    <message>
        <source>ft</source>
        <translation>ft</translation>
    </message>
    <message>
        <source>ft²</source>
        <translation>ft²</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>m²</source>
        <translation>m²</translation>
    </message>
</context>
<context>
    <name>ReportPages</name>
    <message>
        <source>%1 %</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 a pixel</source>
        <translation>每像素 %1</translation>
    </message>
    <message>
        <source>%1 mean, %2 widest</source>
        <translation>平均 %1，最大 %2</translation>
    </message>
    <message>
        <source>%1 of it, in this image</source>
        <translation>%1 计入本影像</translation>
    </message>
    <message>
        <source>%1 of the road was seen. Nothing is known of the rest.</source>
        <translation>已覆盖道路的 %1，其余部分情况未知。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1, %2 left</source>
        <translation>%1，左侧 %2</translation>
    </message>
    <message>
        <source>%1, %2 right</source>
        <translation>%1，右侧 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>%L1 of %L2 images</source>
        <translation>%L2 张影像中的 %L1 张</translation>
    </message>
    <message>
        <source>A longitudinal crack lies within %L1° of the road, and a transverse one within %L1° of square to it. Areas are rated only by the inspector, whose word always wins.</source>
        <translation>纵向裂缝与道路方向的夹角不超过 %L1°，横向裂缝与道路垂线的夹角不超过 %L1°。面状病害仅由检测员分级，且始终以检测员的判定为准。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>All cracks</source>
        <translation>全部裂缝</translation>
    </message>
    <message>
        <source>Along the road</source>
        <translation>沿线分布</translation>
    </message>
    <message>
        <source>And %L1 more.</source>
        <translation>另有 %L1 张。</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>Area, %1</source>
        <translation>面积（%1）</translation>
    </message>
    <message>
        <source>Areas of distress</source>
        <translation>面状病害</translation>
    </message>
    <message>
        <source>Chainage</source>
        <translation>桩号</translation>
    </message>
    <message>
        <source>Chainage, %1</source>
        <translation>桩号（%1）</translation>
    </message>
    <message>
        <source>Checked by</source>
        <translation>审核人</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>委托单位</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>统计规则</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>计入</translation>
    </message>
    <message>
        <source>Crack length by type and severity</source>
        <translation>各类型、各严重程度的裂缝长度</translation>
    </message>
    <message>
        <source>Crack length in each %1 of road, in %2</source>
        <translation>每 %1 道路的裂缝长度（%2）</translation>
    </message>
    <message>
        <source>Crack lengths are in %1, and density in %1 to a %2. Density and the share that is cracked are of the ground that was seen.</source>
        <translation>裂缝长度的单位为 %1，密度的单位为 %1/%2。密度和裂缝率均按已覆盖的面积计算。</translation>
    </message>
    <message>
        <source>Cracked</source>
        <translation>裂缝率</translation>
    </message>
    <message>
        <source>Cracked:</source>
        <translation>裂缝率：</translation>
    </message>
    <message>
        <source>Cracks</source>
        <translation>裂缝</translation>
    </message>
    <message>
        <source>Cracks were found by ERNet with %1, at a sensitivity of %2.</source>
        <translation>裂缝由 ERNet 检测，使用%1，灵敏度为 %2。</translation>
    </message>
    <message>
        <source>DRAFT</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Detection</source>
        <translation>检测</translation>
    </message>
    <message>
        <source>Estimated from the altitude above take-off, and so wrong where the road is higher or lower than that</source>
        <translation>由相对起飞点的高度估算，路面高于或低于起飞点时存在误差</translation>
    </message>
    <message>
        <source>Failed or unfinished</source>
        <translation>失败或未完成</translation>
    </message>
    <message>
        <source>Fissura %1.</source>
        <translation>Fissura %1。</translation>
    </message>
    <message>
        <source>Flown</source>
        <translation>航摄日期</translation>
    </message>
    <message>
        <source>From the camera&apos;s laser range</source>
        <translation>来自相机的激光测距</translation>
    </message>
    <message>
        <source>From the georeference, measured on the ground</source>
        <translation>来自地理参考，按地面距离计算</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>影像</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>影像数</translation>
    </message>
    <message>
        <source>Images with no complete result: %L1 of %L2. What they leave unseen is not counted as sound.</source>
        <translation>%L2 张影像中有 %L1 张没有完整结果。因此未覆盖的部分不视为完好。</translation>
    </message>
    <message>
        <source>Images with no place on the map: %L1. Each counts whole, so ground that they share counts more than once.</source>
        <translation>无法定位的影像：%L1 张。每张均整幅计入，因此重叠部分会重复统计。</translation>
    </message>
    <message>
        <source>Images with no scale have %1 of cracks, which no total here includes.</source>
        <translation>无比例尺的影像中有 %1 裂缝，未计入此处的任何合计。</translation>
    </message>
    <message>
        <source>Inspected by</source>
        <translation>检测人</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检测员</translation>
    </message>
    <message>
        <source>Issued</source>
        <translation>报告日期</translation>
    </message>
    <message>
        <source>Joints, which are no distress and not in the total: %1.</source>
        <translation>接缝（不属于病害，未计入合计）：%1。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Length is along a smoothed centreline. Width is read from the image&apos;s brightness across the crack. A width marked ≤ is an upper bound, and rates only what even that leaves low.</source>
        <translation>长度沿平滑后的裂缝中心线量取，宽度由垂直于裂缝方向的影像亮度得出。标有 ≤ 的宽度是上限值，仅当该上限仍属轻度时才据此分级。</translation>
    </message>
    <message>
        <source>Length, %1</source>
        <translation>长度（%1）</translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>检测方法</translation>
    </message>
    <message>
        <source>No edge of the road was given, so all that the images show counts.</source>
        <translation>未指定道路边界，因此影像中的全部范围均计入。</translation>
    </message>
    <message>
        <source>No model gave a result. Any cracks were imported or drawn.</source>
        <translation>没有模型给出结果。如有裂缝，均为导入或手工绘制。</translation>
    </message>
    <message>
        <source>No model looked for potholes or repairs.</source>
        <translation>未使用模型检测坑槽或修补。</translation>
    </message>
    <message>
        <source>No scale</source>
        <translation>无比例尺</translation>
    </message>
    <message>
        <source>No. %1 · %2</source>
        <translation>%1 号 · %2</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>无。</translation>
    </message>
    <message>
        <source>Not seen</source>
        <translation>未覆盖</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Numbers mark the findings that have a card.</source>
        <translation>编号标出的是附有病害卡片的病害。</translation>
    </message>
    <message>
        <source>Only accepted findings are counted. Left out because they are not yet reviewed: %L1.</source>
        <translation>仅统计已确认的病害。因尚未复核而未计入的有 %L1 处。</translation>
    </message>
    <message>
        <source>Only findings that the inspector accepted are counted. Any that were pending are left out.</source>
        <translation>仅统计经检测员确认的病害，待复核的均未计入。</translation>
    </message>
    <message>
        <source>Only the worst %L1 findings are drawn.</source>
        <translation>图中仅绘出最严重的 %L1 处病害。</translation>
    </message>
    <message>
        <source>Only what lies on the road counts.</source>
        <translation>仅统计道路范围内的病害。</translation>
    </message>
    <message>
        <source>Other types</source>
        <translation>其他类型</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>路段以外</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>总览</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>Pavement crack survey</source>
        <translation>路面裂缝检测报告</translation>
    </message>
    <message>
        <source>Places that look like a crack where none was measured: %L1. They add no length.</source>
        <translation>疑似裂缝但未测得裂缝的位置有 %L1 处，不计入长度。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Positions are in WGS 84, and eastings and northings in %1.</source>
        <translation>经纬度采用 WGS 84，东坐标和北坐标采用 %1。</translation>
    </message>
    <message>
        <source>Potholes, repairs and alligator areas were found by Faster R-CNN with %1. Their areas are those of boxes around them.</source>
        <translation>坑槽、修补和龟裂由 Faster R-CNN 检测，使用%1。其面积按外接矩形计算。</translation>
    </message>
    <message>
        <source>Prepared by</source>
        <translation>检测单位</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>分级</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>报告编号</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复核</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>比例尺</translation>
    </message>
    <message>
        <source>Sealed cracks, which are not in the total: %1.</source>
        <translation>已灌缝的裂缝（未计入合计）：%1。</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>路段</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>路段</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>Set by the inspector</source>
        <translation>由检测员设定</translation>
    </message>
    <message>
        <source>Severity follows the width bands of %1 for asphalt. That is no claim to comply with it.</source>
        <translation>严重程度按 %1 中沥青路面的缝宽界限划分，但不表示本报告符合该标准。</translation>
    </message>
    <message>
        <source>Severity follows the width bands of %1 for concrete. That is no claim to comply with it.</source>
        <translation>严重程度按 %1 中水泥混凝土路面的缝宽界限划分，但不表示本报告符合该标准。</translation>
    </message>
    <message>
        <source>Severity:</source>
        <translation>严重程度：</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>签名</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>签字</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>检测地点</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>The broken blue line is the road&apos;s centreline.</source>
        <translation>蓝色点划线为道路中线。</translation>
    </message>
    <message>
        <source>The cracked area is that of the alligator and block areas, and a band %1 wide along each other crack.</source>
        <translation>开裂面积为龟裂和块状裂缝的面积，加上其余各条裂缝按 %1 影响宽度折算的面积。</translation>
    </message>
    <message>
        <source>The image could not be read.</source>
        <translation>无法读取影像。</translation>
    </message>
    <message>
        <source>The inspector reviewed %L1 of %L2 findings (%3 %), and rejected %L4.</source>
        <translation>检测员复核了 %L2 处病害中的 %L1 处（%3%），排除了 %L4 处。</translation>
    </message>
    <message>
        <source>The report shows empty boxes for characters that no installed font has, such as %1. Install a font for them, and write it again.</source>
        <translation>已安装的字体缺少部分字符（如 %1），它们在报告中显示为空白方框。请安装相应字体后重新生成报告。</translation>
    </message>
    <message>
        <source>The standard wording of this report is machine-translated from English.</source>
        <translation>本报告的固定文字由英文机器翻译而成。</translation>
    </message>
    <message>
        <source>The worst findings</source>
        <translation>最严重的病害</translation>
    </message>
    <message>
        <source>There were no findings to review.</source>
        <translation>没有需要复核的病害。</translation>
    </message>
    <message>
        <source>This is a draft. Findings that it counts and that are not yet reviewed: %L1.</source>
        <translation>本报告为草稿。已计入但尚未复核的病害有 %L1 处。</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Transverse cracks under %1 are left out.</source>
        <translation>短于 %1 的横向裂缝不计入。</translation>
    </message>
    <message>
        <source>Where photos overlap, each piece of ground counts in the one whose centre is nearest. Their positions can be metres out and their headings many degrees, so the totals are estimates.</source>
        <translation>照片重叠处的地面计入中心距其最近的照片。照片的位置可能偏差数米，航向也可能有较大偏差，因此合计为估算值。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>a date, in QDate&apos;s format</comment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>findings that count</source>
        <translation>计入的病害数</translation>
    </message>
    <message>
        <source>low up to %1, and high beyond</source>
        <translation>不超过 %1 为轻度，超过为重度</translation>
    </message>
    <message>
        <source>low up to %1, and medium beyond</source>
        <translation>不超过 %1 为轻度，超过为中度</translation>
    </message>
    <message>
        <source>low up to %1, medium up to %2, and high beyond</source>
        <translation>不超过 %1 为轻度，不超过 %2 为中度，超过为重度</translation>
    </message>
    <message>
        <source>of cracks</source>
        <translation>裂缝总长</translation>
    </message>
    <message>
        <source>of ground seen</source>
        <translation>覆盖面积</translation>
    </message>
    <message>
        <source>of it cracked</source>
        <translation>裂缝率</translation>
    </message>
    <message>
        <source>other weights (fingerprint %1)</source>
        <translation>其他权重（指纹 %1）</translation>
    </message>
    <message>
        <source>the standard weights (fingerprint %1)</source>
        <translation>标准权重（指纹 %1）</translation>
    </message>
</context>
<context>
    <name>SiteDialogs</name>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source> mm/px</source>
        <translation> mm/px</translation>
    </message>
    <message>
        <source>%1, as it is now</source>
        <translation>%1（当前）</translation>
    </message>
    <message>
        <source>About 225 m² each</source>
        <translation>每段约 225 m²</translation>
    </message>
    <message>
        <source>Chainage at the start</source>
        <translation>起点桩号</translation>
    </message>
    <message>
        <source>Choose a Profile</source>
        <translation>选择分级标准</translation>
    </message>
    <message>
        <source>Describe Road</source>
        <translation>设置道路参数</translation>
    </message>
    <message>
        <source>Draw Outline</source>
        <translation>勾画范围</translation>
    </message>
    <message>
        <source>For every image, not only the selected ones</source>
        <translation>应用于所有影像，而不仅是所选影像</translation>
    </message>
    <message>
        <source>For photos that no centreline serves: 0° is a road from left to right, and 90° one from bottom to top.</source>
        <translation>用于没有道路中线的照片：0° 表示道路从左到右，90° 表示从下到上。</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>从文件加载…</translation>
    </message>
    <message>
        <source>GIS files (%1)</source>
        <translation>GIS 文件 (%1)</translation>
    </message>
    <message>
        <source>Give a pixel&apos;s size or the flying height. Or draw a known length with the ruler (M) first, and give that. Zero goes back to each image&apos;s own scale.</source>
        <translation>请输入地面分辨率或航高；也可先用标尺（M）画出一段已知距离，再输入其长度。输入 0 则恢复各影像自身的比例尺。</translation>
    </message>
    <message>
        <source>Import Road</source>
        <translation>导入道路</translation>
    </message>
    <message>
        <source>Import Sections</source>
        <translation>导入路段</translation>
    </message>
    <message>
        <source>Length of a section</source>
        <translation>路段长度</translation>
    </message>
    <message>
        <source>Nothing is detected or counted beyond the road&apos;s width. An outline takes its place.</source>
        <translation>路宽以外的范围不检测也不统计。如有道路轮廓，则以轮廓为准。</translation>
    </message>
    <message>
        <source>On concrete, saw-straight lines are joints. A profile follows a standard&apos;s width bands, which is not to comply with it.</source>
        <translation>在水泥混凝土路面上，笔直的线条视为接缝。分级仅采用某一标准的缝宽界限，不表示符合该标准。</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>病害范围</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>分级标准</translation>
    </message>
    <message>
        <source>Profiles (*.json)</source>
        <translation>分级标准 (*.json)</translation>
    </message>
    <message>
        <source>Remove Road</source>
        <translation>移除道路</translation>
    </message>
    <message>
        <source>Remove Sections</source>
        <translation>移除路段</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>Road Direction</source>
        <translation>道路方向</translation>
    </message>
    <message>
        <source>Set Rating</source>
        <translation>设置分级</translation>
    </message>
    <message>
        <source>Set Road Direction</source>
        <translation>设置道路方向</translation>
    </message>
    <message>
        <source>Set Scale</source>
        <translation>设置比例尺</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>路面类型</translation>
    </message>
    <message>
        <source>Surface and Rating</source>
        <translation>路面类型与分级</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>What is it? Choose a type, or write your own.</source>
        <translation>这是什么病害？请选择类型，或自行输入。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>is the camera&apos;s height above the road</source>
        <translation>为相机距路面的高度</translation>
    </message>
    <message>
        <source>is the length of the ruler&apos;s line</source>
        <translation>为标尺线段的长度</translation>
    </message>
    <message>
        <source>is the size of a pixel on the ground</source>
        <translation>为一个像素对应的地面尺寸</translation>
    </message>
</context>
<context>
    <name>SiteMap</name>
    <message>
        <source>%1–%2 %</source>
        <translation>%1–%2%</translation>
    </message>
    <message>
        <source>N</source>
        <comment>north</comment>
        <translation>北</translation>
    </message>
    <message>
        <source>Not seen; hatched if partly</source>
        <translation>未覆盖；斜线表示部分覆盖</translation>
    </message>
    <message>
        <source>Over %1 %</source>
        <translation>%1% 以上</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>%1 crack</source>
        <extracomment>%1 is a type, such as &quot;transverse&quot;. Leave just %1 where those are nouns.</extracomment>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 cracking</source>
        <extracomment>%1 is &quot;alligator&quot; or &quot;block&quot;. Leave just %1 where those are nouns.</extracomment>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 mm/px, from the georeference</source>
        <translation>%1 mm/px，来自地理参考</translation>
    </message>
    <message>
        <source>%1 mm/px, from the laser range</source>
        <translation>%1 mm/px，来自激光测距</translation>
    </message>
    <message>
        <source>%1 mm/px, set by you</source>
        <translation>%1 mm/px，手动设定</translation>
    </message>
    <message>
        <source>%1, %2 seen</source>
        <translation>%1，已覆盖 %2</translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
    <message>
        <source>%L1 min left</source>
        <translation>剩余 %L1 分钟</translation>
    </message>
    <message>
        <source>%L1 mm</source>
        <translation>%L1 mm</translation>
    </message>
    <message>
        <source>%L1 m²</source>
        <translation>%L1 m²</translation>
    </message>
    <message>
        <source>%L1 px</source>
        <translation>%L1 px</translation>
    </message>
    <message>
        <source>%L1 s left</source>
        <translation>剩余 %L1 秒</translation>
    </message>
    <message>
        <source>%L1 to review</source>
        <translation>%L1 处待复核</translation>
    </message>
    <message>
        <source>%L1° E</source>
        <translation>东经 %L1°</translation>
    </message>
    <message>
        <source>%L1° N</source>
        <translation>北纬 %L1°</translation>
    </message>
    <message>
        <source>%L1° S</source>
        <translation>南纬 %L1°</translation>
    </message>
    <message>
        <source>%L1° W</source>
        <translation>西经 %L1°</translation>
    </message>
    <message>
        <source>About %1 mm/px, from the altitude</source>
        <translation>约 %1 mm/px，由航高估算</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面状病害</translation>
    </message>
    <message>
        <source>Asphalt</source>
        <translation>沥青</translation>
    </message>
    <message>
        <source>At %1 a pixel, widths can be measured from %2.</source>
        <translation>地面分辨率为每像素 %1，可测量 %2 及以上的缝宽。</translation>
    </message>
    <message>
        <source>Box on a crack</source>
        <translation>裂缝上的检测框</translation>
    </message>
    <message>
        <source>Concrete</source>
        <translation>水泥混凝土</translation>
    </message>
    <message>
        <source>Crack</source>
        <translation>裂缝</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>High</source>
        <translation>重度</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>轻度</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中度</translation>
    </message>
    <message>
        <source>No cracks</source>
        <translation>无裂缝</translation>
    </message>
    <message>
        <source>No scale, because the photo is oblique</source>
        <translation>倾斜照片，无比例尺</translation>
    </message>
    <message>
        <source>No scale: Ctrl+G sets one</source>
        <translation>无比例尺：按 Ctrl+G 设置</translation>
    </message>
    <message>
        <source>Not detected yet</source>
        <translation>尚未检测</translation>
    </message>
    <message>
        <source>Partly detected</source>
        <translation>已部分检测</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>待复核</translation>
    </message>
    <message>
        <source>Possible miss</source>
        <translation>疑似漏检</translation>
    </message>
    <message>
        <source>Rating all of them takes %1 a pixel.</source>
        <translation>要全部分级，分辨率需达到每像素 %1。</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>已复核</translation>
    </message>
    <message>
        <source>Section %1: %2 % cracked, %3 of cracks</source>
        <translation>路段 %1：裂缝率 %2%，裂缝长 %3</translation>
    </message>
    <message>
        <source>Section %1: not seen</source>
        <translation>路段 %1：未覆盖</translation>
    </message>
    <message>
        <source>That is too coarse for most cracks, which will be missed.</source>
        <translation>该分辨率过低，多数裂缝将被漏检。</translation>
    </message>
    <message>
        <source>That tells all the severities apart.</source>
        <translation>这足以区分所有严重程度。</translation>
    </message>
    <message>
        <source>That tells high from medium, but not low from medium, so narrow cracks may be left unrated.</source>
        <translation>这能区分重度与中度，但不能区分轻度与中度，因此细裂缝可能无法分级。</translation>
    </message>
    <message>
        <source>That tells no severities apart, so most cracks are left unrated.</source>
        <translation>这不足以区分严重程度，因此多数裂缝无法分级。</translation>
    </message>
    <message>
        <source>The profile has no bands for this surface, so cracks are not rated.</source>
        <translation>该分级标准没有适用于此路面类型的界限，因此裂缝不分级。</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>未分级</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>With no scale, sizes are in pixels and cracks are not rated.</source>
        <translation>没有比例尺时，尺寸以像素表示，裂缝不分级。</translation>
    </message>
    <message>
        <source>alligator</source>
        <translation>龟裂</translation>
    </message>
    <message>
        <source>block</source>
        <translation>块状裂缝</translation>
    </message>
    <message>
        <source>diagonal</source>
        <translation>斜向裂缝</translation>
    </message>
    <message>
        <source>direction unknown</source>
        <translation>方向未知</translation>
    </message>
    <message>
        <source>joint</source>
        <translation>接缝</translation>
    </message>
    <message>
        <source>longitudinal</source>
        <translation>纵向裂缝</translation>
    </message>
    <message>
        <source>pothole</source>
        <translation>坑槽</translation>
    </message>
    <message>
        <source>repair</source>
        <translation>修补</translation>
    </message>
    <message>
        <source>sealed</source>
        <translation>已灌缝裂缝</translation>
    </message>
    <message>
        <source>transverse</source>
        <translation>横向裂缝</translation>
    </message>
    <message>
        <source>≤ %1</source>
        <translation>≤ %1</translation>
    </message>
</context>
<context>
    <name>fissura::AreaTool</name>
    <message>
        <source>Drag around the area to detect cracks in.</source>
        <translation>拖动框选要检测裂缝的区域。</translation>
    </message>
</context>
<context>
    <name>fissura::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Earlier messages: %L1</source>
        <translation>更早的消息：%L1</translation>
    </message>
</context>
<context>
    <name>fissura::BoxTool</name>
    <message>
        <source>Change Box</source>
        <translation>修改检测框</translation>
    </message>
    <message>
        <source>Drag to draw a box. Click one to select it, and then drag it or its sides. K changes its class.</source>
        <translation>拖动以绘制检测框。单击选中后，可拖动整个框或其边。按 K 切换类别。</translation>
    </message>
    <message>
        <source>Draw Box</source>
        <translation>绘制检测框</translation>
    </message>
</context>
<context>
    <name>fissura::BrushTool</name>
    <message>
        <source>Drag to erase %L1 px wide. [ and ] change the size, and Alt paints.</source>
        <translation>拖动以擦除，宽 %L1 px。按 [ 和 ] 调整大小，按住 Alt 涂画。</translation>
    </message>
    <message>
        <source>Drag to paint %L1 px wide. [ and ] change the size, and Alt erases.</source>
        <translation>拖动以涂画，宽 %L1 px。按 [ 和 ] 调整大小，按住 Alt 擦除。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>涂画</translation>
    </message>
</context>
<context>
    <name>fissura::DetailPanel</name>
    <message>
        <source>%1 of it counts here</source>
        <translation>%1 计入本影像</translation>
    </message>
    <message>
        <source>%L1 findings</source>
        <translation>%L1 处病害</translation>
    </message>
    <message>
        <source>By width</source>
        <translation>按缝宽</translation>
    </message>
    <message>
        <source>Click a finding, or press D to step through them.
Enter accepts, and X rejects.</source>
        <translation>单击一处病害，或按 D 逐个查看。
按 Enter 确认，按 X 排除。</translation>
    </message>
    <message>
        <source>Draw the road (W), and its direction gives the type.</source>
        <translation>绘制道路（W）后，即可按其方向判定类型。</translation>
    </message>
    <message>
        <source>Length %1 in all</source>
        <translation>总长 %1</translation>
    </message>
    <message>
        <source>No crack is measured here. If there is one, trace it with T.</source>
        <translation>此处未测得裂缝。如确有裂缝，请按 T 追踪。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Set Severity</source>
        <translation>设置严重程度</translation>
    </message>
    <message>
        <source>Set Type</source>
        <translation>设置类型</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>The image cannot resolve this width, so it is an upper bound.</source>
        <translation>影像无法分辨此缝宽，所示为上限值。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Write Note</source>
        <translation>填写备注</translation>
    </message>
    <message>
        <source>area %1</source>
        <translation>面积 %1</translation>
    </message>
    <message>
        <source>chainage %1</source>
        <translation>桩号 %1</translation>
    </message>
    <message>
        <source>confidence %1</source>
        <translation>置信度 %1</translation>
    </message>
    <message>
        <source>length %1</source>
        <translation>长度 %1</translation>
    </message>
    <message>
        <source>mean width %1</source>
        <translation>平均宽度 %1</translation>
    </message>
</context>
<context>
    <name>fissura::ExcludeTool</name>
    <message>
        <source>Draw around what hides the road, such as a car. Click an exclusion to remove it.</source>
        <translation>圈出遮挡路面的物体，如车辆。单击屏蔽区域可将其移除。</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>屏蔽区域</translation>
    </message>
    <message>
        <source>Remove Exclusion</source>
        <translation>移除屏蔽区域</translation>
    </message>
</context>
<context>
    <name>fissura::FindingsModel</name>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
</context>
<context>
    <name>fissura::FindingsPanel</name>
    <message>
        <source> cm</source>
        <translation> cm</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>%L1 of %L2 reviewed, %3 of cracks</source>
        <translation>已复核 %L1/%L2，裂缝长 %3</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>Add images to begin.</source>
        <translation>请先添加影像。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>All the findings here are off the road, or count in other images.</source>
        <translation>此处的病害均在道路以外，或已计入其他影像。</translation>
    </message>
    <message>
        <source>Any length</source>
        <translation>任意长度</translation>
    </message>
    <message>
        <source>No cracks were found.
Raise the sensitivity, or trace one with T.</source>
        <translation>未发现裂缝。
可提高灵敏度，或按 T 手动追踪。</translation>
    </message>
    <message>
        <source>No finding matches the filter.</source>
        <translation>没有符合筛选条件的病害。</translation>
    </message>
    <message>
        <source>Not rejected</source>
        <translation>未排除</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>待复核</translation>
    </message>
    <message>
        <source>Press F5 to detect the cracks in this image, or Ctrl+F5 for all images.</source>
        <translation>按 F5 检测此影像中的裂缝，或按 Ctrl+F5 检测所有影像。</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Show only findings that are shorter than this</source>
        <translation>仅显示短于此长度的病害</translation>
    </message>
    <message>
        <source>This image failed, so nothing is known of its cracks:
%1</source>
        <translation>此影像处理失败，其裂缝情况未知：
%1</translation>
    </message>
    <message>
        <source>Type, severity, note</source>
        <translation>类型、程度、备注</translation>
    </message>
    <message>
        <source>Under </source>
        <translation>短于 </translation>
    </message>
</context>
<context>
    <name>fissura::FineTuner</name>
    <message>
        <source>Finish some tiles for validation too (U). Without them, nothing can show that a new model is better.</source>
        <translation>请再完成一些用于验证的图块（U），否则无法判断新模型是否更好。</translation>
    </message>
</context>
<context>
    <name>fissura::FineTuningDialog</name>
    <message>
        <source> min</source>
        <translation> 分钟</translation>
    </message>
    <message>
        <source>%1 %L2 %</source>
        <translation>%1 %L2%</translation>
    </message>
    <message>
        <source>%1 on the validation tiles, %</source>
        <translation>验证图块上的 %1，%</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>检测框</translation>
    </message>
    <message>
        <source>Crack masks</source>
        <translation>裂缝掩膜</translation>
    </message>
    <message>
        <source>Fine-Tune</source>
        <translation>微调</translation>
    </message>
    <message>
        <source>Fine-tuning teaches a copy of the model with the tiles that you have finished.

1. In the main window, press N for a tile, and correct every crack and box in it.
2. Press Y to finish it for training, or U for validation. Twenty and five are a good start.
3. Start here, compare the two models on the validation tiles, and choose one.</source>
        <translation>微调会用您已完成的图块训练模型的一个副本。

1. 在主窗口中按 N 打开一个图块，修正其中的所有裂缝和检测框。
2. 按 Y 将其用于训练，按 U 用于验证。建议先分别准备 20 个和 5 个。
3. 在此开始训练，在验证图块上比较两个模型，然后选择其一。</translation>
    </message>
    <message>
        <source>Finished tiles: %L1 for training and %L2 for validation</source>
        <translation>已完成的图块：训练 %L1 个，验证 %L2 个</translation>
    </message>
    <message>
        <source>IoU</source>
        <translation>IoU</translation>
    </message>
    <message>
        <source>Keep the Old Model</source>
        <translation>保留旧模型</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>New model: %1</source>
        <translation>新模型：%1</translation>
    </message>
    <message>
        <source>Old model: %1</source>
        <translation>旧模型：%1</translation>
    </message>
    <message>
        <source>Scoring the new model…</source>
        <translation>正在评估新模型…</translation>
    </message>
    <message>
        <source>Scoring the old model…</source>
        <translation>正在评估旧模型…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>The new model is better on the validation tiles: %2, from %1.</source>
        <translation>新模型在验证图块上表现更好：由 %1 变为 %2。</translation>
    </message>
    <message>
        <source>The new model is no better on the validation tiles: %2, from %1.</source>
        <translation>新模型在验证图块上没有改善：由 %1 变为 %2。</translation>
    </message>
    <message>
        <source>The project keeps its old model.</source>
        <translation>项目继续使用旧模型。</translation>
    </message>
    <message>
        <source>The project now holds the new model, and detects with it. Detect Again (Shift+F5) redoes finished images.</source>
        <translation>项目已保存新模型，并将用它检测。“重新检测”（Shift+F5）可重做已完成的影像。</translation>
    </message>
    <message>
        <source>Training, %1. You can close this and work on.</source>
        <translation>正在训练，%1。您可以关闭此窗口继续工作。</translation>
    </message>
    <message>
        <source>Use the New Model</source>
        <translation>使用新模型</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>您的标注</translation>
    </message>
    <message>
        <source>mAP50</source>
        <translation>mAP50</translation>
    </message>
    <message>
        <source>no score</source>
        <translation>无得分</translation>
    </message>
</context>
<context>
    <name>fissura::Jobs</name>
    <message>
        <source>Adding images</source>
        <translation>正在添加影像</translation>
    </message>
    <message>
        <source>Detecting</source>
        <translation>正在检测</translation>
    </message>
    <message>
        <source>Detection finished. Images that failed: %L1</source>
        <translation>检测完成。失败的影像：%L1</translation>
    </message>
    <message>
        <source>Detection finished. Press D to review.</source>
        <translation>检测完成。按 D 开始复核。</translation>
    </message>
    <message>
        <source>Everything is detected already.</source>
        <translation>所有影像均已检测。</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Images added: %L1. Every change is stored at once, in %2</source>
        <translation>已添加 %L1 张影像。所有修改都会立即保存到 %2</translation>
    </message>
    <message>
        <source>Images imported: %L1</source>
        <translation>已导入的影像：%L1</translation>
    </message>
    <message>
        <source>Images relinked: %L1</source>
        <translation>已重新链接的影像：%L1</translation>
    </message>
    <message>
        <source>Images removed: %L1</source>
        <translation>已移除的影像：%L1</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>正在导入</translation>
    </message>
    <message>
        <source>Opening the model</source>
        <translation>正在打开模型</translation>
    </message>
    <message>
        <source>Relinking</source>
        <translation>正在重新链接</translation>
    </message>
    <message>
        <source>Removing images</source>
        <translation>正在移除影像</translation>
    </message>
    <message>
        <source>Stopped. What was finished is kept.</source>
        <translation>已停止。已完成的部分均已保留。</translation>
    </message>
    <message>
        <source>The model is set. Detect Again (Shift+F5) redoes finished images with it.</source>
        <translation>模型已设置。“重新检测”（Shift+F5）可用它重做已完成的影像。</translation>
    </message>
</context>
<context>
    <name>fissura::JoinTool</name>
    <message>
        <source>Click two cracks, to join their nearest ends.</source>
        <translation>依次单击两条裂缝，连接它们最近的端点。</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>连接</translation>
    </message>
</context>
<context>
    <name>fissura::LassoTool</name>
    <message>
        <source>Draw around what is not a crack, to erase all of it.</source>
        <translation>圈出不是裂缝的部分，将其全部擦除。</translation>
    </message>
    <message>
        <source>Lasso Erase</source>
        <translation>套索擦除</translation>
    </message>
</context>
<context>
    <name>fissura::LayersPanel</name>
    <message>
        <source>Boxes</source>
        <translation>检测框</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>亮度</translation>
    </message>
    <message>
        <source>Centrelines</source>
        <translation>裂缝中心线</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>对比度</translation>
    </message>
    <message>
        <source>Detected</source>
        <translation>已检出</translation>
    </message>
    <message>
        <source>Give every image of the survey this sensitivity</source>
        <translation>将此灵敏度用于本次航测的所有影像</translation>
    </message>
    <message>
        <source>Higher finds fainter cracks, and more that are not. Your own edits stay.</source>
        <translation>值越高，越能检出不明显的裂缝，误检也越多。您的修改不受影响。</translation>
    </message>
    <message>
        <source>Imagery</source>
        <translation>影像</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>掩膜</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>路段</translation>
    </message>
    <message>
        <source>Sensitivity %L1</source>
        <translation>灵敏度 %L1</translation>
    </message>
    <message>
        <source>Set Sensitivity</source>
        <translation>设置灵敏度</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Use for All</source>
        <translation>用于全部</translation>
    </message>
</context>
<context>
    <name>fissura::MainWindow</name>
    <message>
        <source>%1 — Fissura</source>
        <translation>%1 — Fissura</translation>
    </message>
    <message>
        <source>Change Language</source>
        <translation>切换语言</translation>
    </message>
    <message>
        <source>Close the project and lose the new model?</source>
        <translation>关闭项目并放弃新模型吗？</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Edits Not Stored</source>
        <translation>修改未保存</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>病害</translation>
    </message>
    <message>
        <source>Fine-Tuning Is Not Finished</source>
        <translation>微调尚未结束</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Making the demo survey…</source>
        <translation>正在生成演示航测…</translation>
    </message>
    <message>
        <source>Opening the images…</source>
        <translation>正在打开影像…</translation>
    </message>
    <message>
        <source>Opening the project…</source>
        <translation>正在打开项目…</translation>
    </message>
    <message>
        <source>Survey</source>
        <translation>航测</translation>
    </message>
    <message>
        <source>The project opens again in the new language. Your edits are kept, but can no longer be undone, and jobs that are running stop.</source>
        <translation>项目将以新语言重新打开。您的修改会保留，但无法再撤销；正在运行的任务将停止。</translation>
    </message>
    <message>
        <source>Your latest edits cannot be stored. They are kept, and tried again every second. %1</source>
        <translation>无法保存您最近的修改。这些修改已暂存，每秒会重试一次。%1</translation>
    </message>
    <message>
        <source>Your latest edits could not be stored. Close and lose them?</source>
        <translation>未能保存您最近的修改。要关闭并放弃这些修改吗？</translation>
    </message>
</context>
<context>
    <name>fissura::MapView</name>
    <message>
        <source>Drop photos, folders or orthomosaics here, or choose File &gt; Add Images.</source>
        <translation>将照片、文件夹或正射影像拖到此处，或选择“文件 &gt; 添加影像”。</translation>
    </message>
    <message>
        <source>N</source>
        <comment>north</comment>
        <translation>北</translation>
    </message>
    <message>
        <source>This image cannot be shown.
%1
File &gt; Relink Image can point to a good copy of it.</source>
        <translation>无法显示此影像。
%1
可通过“文件 &gt; 重新链接影像”指定完好的副本。</translation>
    </message>
</context>
<context>
    <name>fissura::OutlineTool</name>
    <message>
        <source>Draw around a distress, and then name it.</source>
        <translation>圈出一处病害，然后为其命名。</translation>
    </message>
</context>
<context>
    <name>fissura::PreprocessingDialog</name>
    <message>
        <source>A box model uses the filters that it was trained with. This only shows what they do, at the size that is on screen.</source>
        <translation>检测框模型使用其训练时的滤波器。此处仅按屏幕上的大小预览滤波效果。</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Bilateral</source>
        <translation>双边滤波</translation>
    </message>
    <message>
        <source>Crack</source>
        <translation>裂缝</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>高斯滤波</translation>
    </message>
    <message>
        <source>Grey level</source>
        <translation>灰度值</translation>
    </message>
    <message>
        <source>Grey levels in view, % of the pixels</source>
        <translation>视图内的灰度分布，像素占比 %</translation>
    </message>
    <message>
        <source>Grey threshold</source>
        <translation>灰度阈值</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中值滤波</translation>
    </message>
    <message>
        <source>Preview Preprocessing</source>
        <translation>预览预处理</translation>
    </message>
    <message>
        <source>colour σ </source>
        <translation>颜色 σ </translation>
    </message>
    <message>
        <source>diameter </source>
        <translation>直径 </translation>
    </message>
    <message>
        <source>size </source>
        <translation>大小 </translation>
    </message>
    <message>
        <source>space σ </source>
        <translation>空间 σ </translation>
    </message>
    <message>
        <source>to zero up to </source>
        <translation>置零上限 </translation>
    </message>
    <message>
        <source>σ </source>
        <translation>σ </translation>
    </message>
</context>
<context>
    <name>fissura::ReportDialog</name>
    <message>
        <source>%1 pages</source>
        <translation>共 %1 页</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Choose a Logo</source>
        <translation>选择徽标</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>委托单位</translation>
    </message>
    <message>
        <source>Finding cards</source>
        <translation>病害卡片数</translation>
    </message>
    <message>
        <source>Flown</source>
        <translation>航摄日期</translation>
    </message>
    <message>
        <source>How many of the worst findings get a card with a picture</source>
        <translation>为多少处最严重的病害生成带图片的卡片</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检测员</translation>
    </message>
    <message>
        <source>Laying out the report…</source>
        <translation>正在排版报告…</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>徽标</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>公制</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.svg)</source>
        <translation>图片 (*.png *.jpg *.jpeg *.svg)</translation>
    </message>
    <message>
        <source>Prepared by</source>
        <translation>检测单位</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>报告编号</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>保存 PDF…</translation>
    </message>
    <message>
        <source>Save Report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>检测地点</translation>
    </message>
    <message>
        <source>The first %1 of %L2 pages are shown.</source>
        <translation>共 %L2 页，仅显示前 %1 页。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>US</source>
        <translation>美制</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单位</translation>
    </message>
</context>
<context>
    <name>fissura::Reviewer</name>
    <message>
        <source>Accept</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Every finding is reviewed.</source>
        <translation>所有病害均已复核。</translation>
    </message>
    <message>
        <source>Nothing that the filter shows is pending.</source>
        <translation>筛选结果中没有待复核的病害。</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Reject Short Cracks</source>
        <translation>排除短裂缝</translation>
    </message>
</context>
<context>
    <name>fissura::RoadTool</name>
    <message>
        <source>Click along the road&apos;s centre, and twice at its end. Or click around it, back to the first point. Start with Shift to go on from the road so far.</source>
        <translation>沿道路中线逐点单击，在终点单击两次；或沿道路边缘单击一圈回到起点。按住 Shift 开始可续画已有道路。</translation>
    </message>
    <message>
        <source>Draw Road</source>
        <translation>绘制道路</translation>
    </message>
</context>
<context>
    <name>fissura::RulerTool</name>
    <message>
        <source>Drag, or click two points, to measure the distance on the ground. Ctrl+G sets the scale from it.</source>
        <translation>拖动或单击两点以测量地面距离。按 Ctrl+G 可据此设置比例尺。</translation>
    </message>
</context>
<context>
    <name>fissura::SelectTool</name>
    <message>
        <source>Click a finding, or drag around several. Shift adds to the selection.</source>
        <translation>单击一处病害，或拖动框选多处。按住 Shift 可追加选择。</translation>
    </message>
</context>
<context>
    <name>fissura::SplitTool</name>
    <message>
        <source>Click a crack where it should become two.</source>
        <translation>在要分割的位置单击裂缝。</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>分割</translation>
    </message>
</context>
<context>
    <name>fissura::StatusLine</name>
    <message>
        <source>%L1 more in the queue</source>
        <translation>队列中还有 %L1 项</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>x %1  y %2</source>
        <translation>x %1  y %2</translation>
    </message>
</context>
<context>
    <name>fissura::SurveyMap</name>
    <message>
        <source>%1 of cracks. Cracked:</source>
        <translation>裂缝总长 %1。裂缝率：</translation>
    </message>
    <message>
        <source>1 to %1 are the worst places</source>
        <translation>1 至 %1 为最严重的位置</translation>
    </message>
    <message>
        <source>Images with no place: %L1</source>
        <translation>无法定位的影像：%L1</translation>
    </message>
    <message>
        <source>No image has a place on the map. That takes a georeference, or a photo&apos;s position, heading and scale.</source>
        <translation>没有可在地图上定位的影像。定位需要地理参考，或照片的位置、航向和比例尺。</translation>
    </message>
    <message>
        <source>Summing up the survey…</source>
        <translation>正在汇总航测结果…</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
</context>
<context>
    <name>fissura::SurveyPanel</name>
    <message>
        <source>%1 of cracks</source>
        <translation>裂缝长 %1</translation>
    </message>
    <message>
        <source>File missing or unreadable</source>
        <translation>文件丢失或无法读取</translation>
    </message>
</context>
<context>
    <name>fissura::TileGuide</name>
    <message>
        <source>Correct every crack and box in this tile. Y finishes it for training, U for validation, and N skips it.</source>
        <translation>请修正此图块中的所有裂缝和检测框。按 Y 完成并用于训练，按 U 用于验证，按 N 跳过。</translation>
    </message>
    <message>
        <source>Every tile is finished.</source>
        <translation>所有图块均已完成。</translation>
    </message>
    <message>
        <source>Finish Tile</source>
        <translation>完成图块</translation>
    </message>
    <message>
        <source>Looking for the tile that would teach the most…</source>
        <translation>正在查找最有学习价值的图块…</translation>
    </message>
    <message>
        <source>No tile is open. Press N for a suggestion, or choose one with the tile tool (I).</source>
        <translation>没有打开的图块。按 N 获取推荐，或用图块工具（I）选择。</translation>
    </message>
    <message>
        <source>Tile finished: %1. N suggests the next one.</source>
        <translation>图块已完成，用于%1。按 N 推荐下一个。</translation>
    </message>
    <message>
        <source>Unfinish Tile</source>
        <translation>取消完成图块</translation>
    </message>
</context>
<context>
    <name>fissura::TileTool</name>
    <message>
        <source>Click a tile to open it. Correct it with any tool, and finish it with Y, or U for validation.</source>
        <translation>单击图块将其打开。用任意工具修正后，按 Y 完成并用于训练，或按 U 用于验证。</translation>
    </message>
</context>
<context>
    <name>fissura::TraceTool</name>
    <message>
        <source>Click one end of a crack, then the other. Shift-click goes on from there.</source>
        <translation>先单击裂缝的一端，再单击另一端。按住 Shift 单击可继续追踪。</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>追踪</translation>
    </message>
    <message>
        <source>Trace at most %L1 px at a time. Shift-click goes on from there.</source>
        <translation>每次最多追踪 %L1 px。按住 Shift 单击可继续追踪。</translation>
    </message>
</context>
<context>
    <name>fissura::WelcomePage</name>
    <message>
        <source>Find, check and measure road cracks in drone imagery.</source>
        <translation>在无人机影像中检测、复核并测量路面裂缝。</translation>
    </message>
    <message>
        <source>Or drop photos, folders, orthomosaics or a project here.</source>
        <translation>也可将照片、文件夹、正射影像或项目拖到此处。</translation>
    </message>
</context>
<context>
    <name>fissura::WidthPlot</name>
    <message>
        <source>Width along the crack</source>
        <translation>沿裂缝的宽度</translation>
    </message>
    <message>
        <source>widest %1</source>
        <translation>最宽 %1</translation>
    </message>
</context>
</TS>
