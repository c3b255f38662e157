; Installs for one user, so it needs no administrator. windows/build defines VERSION, FILES, REMOVALS and OUTPUT.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "Pursuit Lab ${VERSION}"
OutFile "${OUTPUT}"

!define PROGRAM "$INSTDIR\bin\Pursuit Lab.exe"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\PursuitLab"
InstallDir "$LOCALAPPDATA\Programs\Pursuit Lab"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!include MUI2.nsh
!define MUI_ICON pursuitlab.ico
!define MUI_UNICON pursuitlab.ico
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_LANGUAGE Spanish

Section
    ; An earlier version may have files that this one would load by mistake. With _?= it is waited for.
    IfFileExists "$INSTDIR\uninstall-pursuitlab.exe" 0 +2
        ExecWait '"$INSTDIR\uninstall-pursuitlab.exe" /S _?=$INSTDIR'
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall-pursuitlab.exe"

    ; A shortcut starts in this folder.
    SetOutPath "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\Pursuit Lab.lnk" "${PROGRAM}"
    ; The user's own PATH is left alone.
    CreateShortcut "$SMPROGRAMS\Pursuit Lab (cmd).lnk" "$SYSDIR\cmd.exe" '/k set "PATH=$INSTDIR\bin;%PATH%"'

    WriteRegStr HKCU "${ENTRY}" DisplayName "Pursuit Lab"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall-pursuitlab.exe"'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

; The user's settings, drafts and progress on labs are elsewhere, and stay.
Section Uninstall
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall-pursuitlab.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Pursuit Lab.lnk"
    Delete "$SMPROGRAMS\Pursuit Lab (cmd).lnk"
    DeleteRegKey HKCU "${ENTRY}"
SectionEnd
